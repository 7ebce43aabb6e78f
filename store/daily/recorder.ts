import { earnsDay, streakAfter } from "../../engine/daily/streak.ts";
import { isComparable } from "../../engine/daily/times.ts";
import { dailyDayOf } from "../../engine/rules/source.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import { changePlayer } from "../accounts/players.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { recordTime } from "./daily.ts";

/** Notes a player's one game of the day, and then its time and their streak. */
export async function recordForDaily(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  const { id, player, game } = saved;
  const day = dailyDayOf(game.options);
  if (day === undefined) return saved;
  if (transition.kind === "started") {
    await changePlayer(tx, player, (p) => ({ ...p, daily: { day, game: id } }));
  }
  if (transition.kind === "ended") {
    if (isComparable(game)) await recordTime(tx, day, game.elapsedMs);
    await changePlayer(tx, player, (p) => ({
      ...p,
      streak: streakAfter(p.streak, day, earnsDay(game, day)),
    }));
  }
  return saved;
}
