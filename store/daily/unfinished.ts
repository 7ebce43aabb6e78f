// Yesterday's board can still be finished today, which a streak must wait for.
import { currentStreak, type StreakDays } from "../../engine/daily/streak.ts";
import { dayOf, isBeforeDailyDeadline } from "../../engine/rules/days.ts";
import type { Options } from "../../engine/rules/game.ts";
import { dailyDayOf } from "../../engine/rules/source.ts";
import { loadPlayer } from "../accounts/players.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { stillRunning } from "../games/unfinished.ts";

/** A player's game of a day's board, while finishing it would still count. */
export async function unfinishedDaily(
  tx: Transaction,
  player: string,
  day: number,
): Promise<SavedGame | undefined> {
  if (!isBeforeDailyDeadline(day, tx.now)) return undefined;
  const { unfinished, daily } = await loadPlayer(tx, player);
  const ids = new Set(unfinished.concat(daily?.game ?? []));
  return (await stillRunning(tx, [...ids])).find(({ game: { options } }) =>
    dailyDayOf(options) === day
  );
}

/** A player's daily streak. It lives while yesterday's board can be finished. */
export async function dailyStreak(
  tx: Transaction,
  player: string,
): Promise<StreakDays> {
  const { streak } = await loadPlayer(tx, player);
  const today = dayOf(tx.now);
  const due = await unfinishedDaily(tx, player, today - 1) ? today - 1 : today;
  return { days: currentStreak(streak, due), best: streak.best };
}

/** Whether a player, or without one anybody, may still have to play a game's daily board. */
export async function isSecretForDaily(
  tx: Transaction,
  { secretUntil: { day } }: Options,
  player: string,
): Promise<boolean> {
  if (day === undefined) return false;
  return dayOf(tx.now) <= day ||
    (!!player && !!await unfinishedDaily(tx, player, day));
}
