import { z } from "zod";
import {
  NO_STATISTICS,
  type Statistics,
} from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import { loadPlayer } from "../accounts/players.ts";
import { keys } from "../database/keys.ts";
import { type Codec, count, ms, plain } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { playedSchema } from "./played.ts";

export type TableStatistics = Statistics & { readonly table: Table };

// Version 2 allows more tables than version 1.
const statisticsCodec: Codec<TableStatistics> = plain(
  z.strictObject({
    table: z.enum(TABLES),
    games: count,
    wins: count,
    abandoned: count.default(0),
    streak: count,
    bestStreak: count,
    best: playedSchema.optional(),
    bestRate: playedSchema.optional(),
    bestEfficiency: playedSchema.optional(),
    results: z.array(ms).readonly(),
    outcomes: z.string().regex(/^[wl]*$/).default(""),
    countedAt: ms.optional(),
    /** Only in version 1: the last ten games, newest first. */
    recent: z.array(playedSchema).readonly().optional(),
    lastDay: z.strictObject({ day: count, games: count, wins: count })
      .default(NO_STATISTICS.lastDay),
  }).transform((stored) => ({
    ...stored,
    countedAt: stored.countedAt ?? stored.recent?.[0]?.endedAt ?? 0,
  })),
  2,
);

export async function loadStatistics(
  tx: Transaction,
  player: string,
  table: Table,
): Promise<Statistics> {
  const key = [...keys.statistics(player), table];
  return await tx.get(key, statisticsCodec) ?? NO_STATISTICS;
}

/** Without a check at the commit. */
export function peekStatistics(
  tx: Transaction,
  player: string,
  table: Table,
): Promise<Statistics | undefined> {
  return tx.peekOne([...keys.statistics(player), table], statisticsCodec);
}

export function allStatistics(
  tx: Transaction,
  player: string,
): Promise<TableStatistics[]> {
  return tx.list({ prefix: keys.statistics(player) }, statisticsCodec);
}

export function writeStatisticsUntil(
  tx: Transaction,
  player: string,
  table: Table,
  statistics: Statistics,
  expiresAt?: number,
): void {
  const key = [...keys.statistics(player), table];
  tx.set(key, statisticsCodec, { ...statistics, table }, expiresAt);
}

/** Statistics expire when their player does. */
export async function writeStatistics(
  tx: Transaction,
  player: string,
  table: Table,
  statistics: Statistics,
): Promise<void> {
  const { leavesAt } = await loadPlayer(tx, player);
  writeStatisticsUntil(tx, player, table, statistics, leavesAt);
}
