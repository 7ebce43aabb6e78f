import { endsEverywhereAt } from "../../engine/rules/days.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { isSecretForRace } from "../../store/matches/game-facts.ts";

/**
 * Whether a game's mines must be hidden from a player, or without one from
 * anybody: while the game runs, and while they may still have to play the same
 * board. Its own player is refused only in a race that they gave up.
 */
export async function isBoardSecretFrom(
  tx: Transaction,
  { game, player: owner }: SavedGame,
  player = "",
): Promise<boolean> {
  if (await isSecretForRace(tx, game.options, player)) return true;
  if (player === owner) return false;
  const { day } = game.options.secretUntil;
  return !game.result || (day !== undefined && tx.now < endsEverywhereAt(day));
}
