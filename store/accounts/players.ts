import { z } from "zod";
import { newPlayer, type Player } from "../../engine/accounts/player.ts";
import {
  NO_STATISTICS,
  type Statistics,
} from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { SOURCE_KINDS } from "../../engine/rules/source.ts";
import { TABLES, VARIANT_NAMES } from "../../engine/variants/variants.ts";
import { keys } from "../database/keys.ts";
import { type Codec, count, keyPart, ms, plain } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";

export const playedSchema = z.strictObject({
  game: keyPart,
  won: z.boolean(),
  score: count,
  pauses: count,
  elapsedMs: ms,
  bbbv: count,
  endedAt: ms,
  clicks: count.optional(),
  isFlagless: z.literal(true).optional(),
  round: count.optional(),
});

// Version 2 of both records allows more modes and tables than version 1.
export const playerCodec: Codec<Player> = {
  ...plain(
    z.strictObject({
      name: z.string().optional(),
      autoName: z.string().optional(),
      unfinished: z.array(keyPart).readonly(),
      latest: z.array(playedSchema.extend({
        mode: z.enum(VARIANT_NAMES),
        level: z.enum([...LEVEL_NAMES, "custom"]),
        origin: z.enum(SOURCE_KINDS).optional(),
      })).readonly(),
      daily: z.strictObject({ day: count, game: keyPart }).optional(),
      streak: z.strictObject({
        lastDay: count,
        days: count,
        best: count,
        earlier: count.optional(),
      }),
      playing: z.strictObject({
        game: keyPart,
        table: z.enum(TABLES).optional(),
      })
        .optional(),
      leavesAt: ms.optional(),
      firstBest: keyPart.optional(),
      hasHistory: z.literal(true).optional(),
      isBarred: z.literal(true).optional(),
      removedNames: z.array(keyPart).readonly().optional(),
      merging: z.array(keyPart).readonly().optional(),
    }),
    2,
  ),
  // A game's first move changes its player, and is still to be one call.
  weigh: () => 3000,
};

export type TableStatistics = Statistics & { readonly table: Table };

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
    /** The last ten games under version 1, newest first. The history took over. */
    recent: z.array(playedSchema).readonly().optional(),
    lastDay: z.strictObject({ day: count, games: count, wins: count })
      .default(NO_STATISTICS.lastDay),
  }).transform((stored) => ({
    ...stored,
    countedAt: stored.countedAt ?? stored.recent?.[0]?.endedAt ?? 0,
  })),
  2,
);

export async function loadPlayer(tx: Transaction, id: string): Promise<Player> {
  return await tx.get(keys.player(id), playerCodec) ?? newPlayer(tx.now);
}

/** Whether a player has a record, readable or not. */
export function isStored(tx: Transaction, id: string): Promise<boolean> {
  return tx.has(keys.player(id));
}

export function writePlayer(tx: Transaction, id: string, player: Player): void {
  tx.set(keys.player(id), playerCodec, player, player.leavesAt);
}

export async function changePlayer(
  tx: Transaction,
  id: string,
  change: (player: Player) => Player,
): Promise<void> {
  writePlayer(tx, id, change(await loadPlayer(tx, id)));
}

export async function loadStatistics(
  tx: Transaction,
  player: string,
  table: Table,
): Promise<Statistics> {
  const key = [...keys.statistics(player), table];
  return await tx.get(key, statisticsCodec) ?? NO_STATISTICS;
}

export function allStatistics(
  tx: Transaction,
  player: string,
): Promise<TableStatistics[]> {
  return tx.list({ prefix: keys.statistics(player) }, statisticsCodec);
}

export function putStatistics(
  tx: Transaction,
  player: string,
  table: Table,
  statistics: Statistics,
  expiresAt?: number,
): void {
  const key = [...keys.statistics(player), table];
  tx.set(key, statisticsCodec, { ...statistics, table }, expiresAt);
}

/** They last as long as their player does. */
export async function writeStatistics(
  tx: Transaction,
  player: string,
  table: Table,
  statistics: Statistics,
): Promise<void> {
  const { leavesAt } = await loadPlayer(tx, player);
  putStatistics(tx, player, table, statistics, leavesAt);
}
