import { isSecret } from "../../engine/daily/daily.ts";
import { mayKnowBoard } from "../../engine/matches/race.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { unfinishedDaily } from "../../store/games/unfinished.ts";
import { loadRace } from "../../store/matches/races.ts";

/**
 * Whether a game's layout must be kept from a player, or without one from anybody:
 * while it runs, and while they may still have to play the same board. Of their
 * own games that holds only for a race that they gave up.
 */
export async function isKeptFrom(
  tx: Transaction,
  { game, player: owner }: SavedGame,
  player = "",
): Promise<boolean> {
  const { race: id, day } = game.options.secretUntil;
  const race = id && await loadRace(tx, id);
  if (race && !mayKnowBoard(race, player, tx.now)) return true;
  if (player === owner) return false;
  if (isSecret(game, tx.now)) return true;
  return day !== undefined && !!player &&
    !!await unfinishedDaily(tx, player, day);
}
