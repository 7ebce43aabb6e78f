// The housekeeping that comes before a page of records is shown.
import type { Player } from "../../engine/accounts/player.ts";
import { finishMerging } from "../../store/accounts/merge.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { Unavailable } from "../../store/database/patience.ts";
import { UnreadableRecord } from "../../store/database/record.ts";
import { ignoringDamage } from "../../store/database/transaction.ts";
import { settleOverdue, settleRaces } from "../../store/games/overdue.ts";
import { catchUp } from "../../store/records/catch-up.ts";
import { type Ctx, runner, transact } from "../http/context.ts";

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

/**
 * Gives a player their history and the records of those who joined them. It
 * mostly waits for KV, so it takes no place among the slow work, where it would
 * hold up the neighbours. All of a player's requests share one run.
 */
export function completeRecords(c: Ctx, player: string): Promise<void> {
  const running = c.get("recordJobs");
  const complete = async (): Promise<void> => {
    await catchUp(ignoringDamage(runner(c)), player);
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

/** Finishes whatever is outstanding in the caller's records, before they are shown. */
export async function updateRecords(c: Ctx): Promise<Player> {
  const player = await loadCaller(c);
  const isComplete = player.hasHistory && !player.merging;
  await tryHousekeeping(c, async () => {
    await settleRaces(runner(c), player);
    if (!isComplete) await completeRecords(c, c.get("caller").player);
  });
  return isComplete ? player : await loadCaller(c);
}

/** The same, with the rounds that have run out of time ended first. */
export async function settleRecords(c: Ctx): Promise<Player> {
  await tryHousekeeping(c, () => settleOverdue(runner(c)));
  return await updateRecords(c);
}
