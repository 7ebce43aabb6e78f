import { Hono } from "hono";
import { z } from "zod";
import type { Player } from "../../engine/accounts/player.ts";
import {
  bestsOf,
  countedOn,
  KEPT_RESULTS,
  NO_STATISTICS,
  withAbandonedGame,
} from "../../engine/records/statistics.ts";
import { DAY_MS, dayOf } from "../../engine/rules/days.ts";
import { isScored, TABLES } from "../../engine/variants/variants.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { idsStillStored } from "../../store/games/games.ts";
import { loadComputerRecord } from "../../store/matches/duels.ts";
import { tableOfIdleGame } from "../../store/records/abandoned.ts";
import { countSince, historyOf } from "../../store/records/history.ts";
import {
  allStatistics,
  type TableStatistics,
} from "../../store/records/statistics.ts";
import type { Point } from "../../views/records/chart.tsx";
import { StatsPage } from "../../views/records/stats.tsx";
import { startOfDay } from "../../views/words/time-zones.ts";
import { dailyStatistics } from "../daily/standing.ts";
import { type Caller, type Env, transact } from "../http/context.ts";
import { checkedQuery, optional } from "../http/forms.ts";
import { page } from "../http/replies.tsx";
import { endOverdueAndUpdateRecords } from "./housekeeping.ts";
import { trendsOf } from "./trends.ts";

const statsQuery = z.object({ table: optional(z.enum(TABLES)) });

/** A player's statistics, with the game that they have left counted as abandoned. */
async function recordsOf(
  tx: Transaction,
  id: string,
  player: Player,
): Promise<TableStatistics[]> {
  const [stored, left] = await Promise.all([
    allStatistics(tx, id),
    tableOfIdleGame(tx, player),
  ]);
  return TABLES.flatMap((table) => {
    const record = stored.find((each) => each.table === table);
    if (table !== left) return record ?? [];
    return { ...withAbandonedGame(record ?? NO_STATISTICS, tx.now), table };
  });
}

/** Each of a table's latest results, with its game if that is still stored. */
async function pointsOf(
  tx: Transaction,
  player: string,
  { table, results }: TableStatistics,
): Promise<Point[]> {
  const result = isScored(table) ? undefined : "won";
  const entries = await historyOf(tx, player, { table, result }, KEPT_RESULTS);
  const byResult = Map.groupBy(entries, (entry) => entry.result);
  return results.toReversed()
    .map((value) => ({ value, game: byResult.get(value)?.shift()?.game }))
    .reverse();
}

/** The statistics count UTC days, so another zone's day is counted from the history. */
async function countToday(
  tx: Transaction,
  { player: id, settings }: Caller,
  player: Player,
  record: TableStatistics,
): Promise<{ games: number; wins: number }> {
  const since = startOfDay(tx.now, settings.time_zone ?? "UTC");
  if (since === dayOf(tx.now) * DAY_MS) return countedOn(record, dayOf(tx.now));
  const { games, wins } = await countSince(tx, id, record.table, since);
  // A game that lies idle counts as abandoned, but is in no list yet.
  const isIdle = await tableOfIdleGame(tx, player) === record.table;
  return { games: games + Number(isIdle), wins };
}

export const statsRoutes = new Hono<Env>()
  .get("/stats", checkedQuery(statsQuery), async (c) => {
    const visitor = c.get("caller");
    const { table } = c.req.valid("query");
    const player = await endOverdueAndUpdateRecords(c);
    const facts = await transact(c, async (tx) => {
      const records = await recordsOf(tx, visitor.player, player);
      const record = table
        ? records.find((each) => each.table === table)
        : records.toSorted((a, b) => b.countedAt - a.countedAt).at(0);
      return {
        records,
        duels: await loadComputerRecord(tx, visitor.player),
        daily: await dailyStatistics(c, tx),
        shown: record && {
          record,
          today: await countToday(tx, visitor, player, record),
          points: await pointsOf(tx, visitor.player, record),
          stored: await idsStillStored(tx, visitor.player, bestsOf(record)),
        },
      };
    });
    const shown = facts.shown?.record.table;
    const trends = shown && !isScored(shown)
      ? await trendsOf(c, shown)
      : undefined;
    return page(c, <StatsPage visitor={visitor} {...facts} trends={trends} />);
  });
