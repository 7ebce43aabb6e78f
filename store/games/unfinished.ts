import type { Player } from "../../engine/accounts/player.ts";
import { currentStreak, type StreakDays } from "../../engine/daily/streak.ts";
import { settled } from "../../engine/rules/clock.ts";
import { dayOf, isInTime } from "../../engine/rules/days.ts";
import { dailyDayOf } from "../../engine/rules/source.ts";
import { loadPlayer } from "../accounts/players.ts";
import { newestIdsUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "./game-record.ts";
import { peekGames } from "./games.ts";

/** So many paused games, the newest, are offered at a time. */
const MAX_PAUSED = 100;

async function stillRunning(
  tx: Transaction,
  ids: readonly string[],
): Promise<SavedGame[]> {
  return (await peekGames(tx, ids))
    .filter(({ game }) => !settled(game, tx.now).result);
}

/** A player's newest games that can go on, those still wanted first. */
export async function newestUnfinished(
  tx: Transaction,
  player: Player,
): Promise<SavedGame[]> {
  const rank = ({ game, isLeft }: SavedGame): number =>
    Number(game.moves === 0 || isLeft === true);
  return (await stillRunning(tx, player.unfinished))
    .sort((a, b) => rank(a) - rank(b));
}

/** The games that a player may want to go on with, the last played first. */
export async function gamesToResume(
  tx: Transaction,
  playerId: string,
  player: Player,
): Promise<SavedGame[]> {
  const pausedIds = await newestIdsUnder(tx, keys.paused(playerId), MAX_PAUSED);
  const ids = new Set([...player.unfinished, ...pausedIds]);
  return (await stillRunning(tx, [...ids]))
    .filter(({ game, isLeft }) =>
      game.moves > 0 && (!isLeft || game.status === "paused")
    )
    .sort((a, b) => b.game.movedAt - a.game.movedAt);
}

/** A player's game of a day's board, while finishing it would still count. */
export async function unfinishedDaily(
  tx: Transaction,
  player: string,
  day: number,
): Promise<SavedGame | undefined> {
  if (!isInTime(day, tx.now)) return undefined;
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
