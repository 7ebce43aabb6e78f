// The housekeeping that comes before a page of records is shown.
import type { Player } from "../../engine/accounts/player.ts";
import { finishMerging } from "../../store/accounts/merge.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { carryOverDailyGames } from "../../store/daily/carry-over.ts";
import { UnreadableRecord } from "../../store/database/record.ts";
import { Unavailable } from "../../store/database/timeouts.ts";
import { ignoringDamage } from "../../store/database/transaction.ts";
import {
  endGamesOfEndedMatches,
  endOverdueGames,
} from "../../store/games/overdue.ts";
import { backfillHistory } from "../../store/records/backfill.ts";
import { type Ctx, perApp, runner, transact } from "../http/context.ts";

/** Runs work that a page can be shown without, as it must be when the disk is full. */
export async function tryHousekeeping(
  c: Ctx,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    const isKnown = error instanceof Unavailable ||
      error instanceof UnreadableRecord;
    if (!isKnown) throw error;
    c.get("services").log(`Housekeeping was put off: ${error.message}`);
  }
}

/** The runs of `backfillAndMerge` that are under way on this instance, by player. */
const runningJobsOf = perApp(() => new Map<string, Promise<void>>());

/**
 * Backfills a player's history and daily record, and finishes their merges. All of
 * a player's requests share one run. It mostly waits for the database, so it is not queued
 * as slow work.
 */
export function backfillAndMerge(c: Ctx, player: string): Promise<void> {
  const running = runningJobsOf(c);
  const complete = async (): Promise<void> => {
    await backfillHistory(ignoringDamage(runner(c)), player);
    await carryOverDailyGames(runner(c), player);
    await finishMerging(runner(c), player);
  };
  const job = running.get(player) ??
    complete().finally(() => running.delete(player));
  running.set(player, job);
  return job;
}

function loadCaller(c: Ctx): Promise<Player> {
  return transact(c, (tx) => loadPlayer(tx, c.get("caller").player));
}

/** Finishes pending work on the caller's records, and returns their player. */
export async function updateRecords(c: Ctx): Promise<Player> {
  const player = await loadCaller(c);
  const isComplete = player.hasHistory && !player.merging && !player.daily;
  await tryHousekeeping(c, async () => {
    await endGamesOfEndedMatches(runner(c), player);
    if (!isComplete) await backfillAndMerge(c, c.get("caller").player);
  });
  return isComplete ? player : await loadCaller(c);
}

/** Like `updateRecords`, but first ends everyone's games whose time has run out. */
export async function endOverdueAndUpdateRecords(c: Ctx): Promise<Player> {
  await tryHousekeeping(c, () => endOverdueGames(runner(c)));
  return await updateRecords(c);
}
