import type { Player } from "../../engine/scoring/player.ts";
import { catchUp } from "../../store/players/catch-up.ts";
import { finishMerging } from "../../store/players/merge.ts";
import { settleOverdue, settleRaces } from "../../store/players/overdue.ts";
import { loadPlayer } from "../../store/players/players.ts";
import { type Ctx, runner, transact } from "../http/context.ts";

/** Finishes whatever is outstanding in the caller's records, before they are shown. */
export async function updateRecords(c: Ctx): Promise<Player> {
  const id = c.get("caller").player;
  const load = (): Promise<Player> => transact(c, (tx) => loadPlayer(tx, id));
  const player = await load();
  await settleRaces(runner(c), player);
  if (player.hasHistory && !player.merging) return player;
  await c.get("slowDown")();
  await catchUp(runner(c), id);
  await finishMerging(runner(c), id);
  return await load();
}

/** The same, with the rounds that have run out of time ended first. */
export async function settleRecords(c: Ctx): Promise<Player> {
  await settleOverdue(runner(c));
  return await updateRecords(c);
}
