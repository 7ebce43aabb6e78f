import { endingOf } from "../../engine/daily/day.ts";
import { isDayKept, withDailyGame } from "../../engine/daily/record.ts";
import { isComparable } from "../../engine/daily/times.ts";
import { dailySourceOf } from "../../engine/rules/source.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import { skipIfUnreadable } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadDailyRecord, writeDailyRecord } from "./record.ts";
import { recordTime } from "./times.ts";

/** Notes how a try ended, in its player's record and among everyone's times. */
export async function recordForDaily(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  const { id, player, game } = saved;
  const source = dailySourceOf(game.options);
  if (transition.kind !== "ended" || !source) return saved;
  if (!isDayKept(source.day, tx.now)) return saved;
  const ending = endingOf(game, source);
  if (ending && isComparable(ending)) {
    await recordTime(tx, source.day, ending.elapsedMs);
  }
  // An unreadable record is left as it is, and must not stop the game.
  const record = await loadDailyRecord(tx, player).catch(skipIfUnreadable);
  if (record) {
    await writeDailyRecord(tx, player, withDailyGame(record, id, game, source));
  }
  return saved;
}
