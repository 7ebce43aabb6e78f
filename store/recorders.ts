import { isShared } from "../engine/matches/shared.ts";
import { puzzleOf } from "../engine/rules/source.ts";
import type { Transition } from "../engine/rules/transitions.ts";
import { recordForPlayer } from "./accounts/recorder.ts";
import { recordForClubs } from "./clubs/recorder.ts";
import { recordForDaily } from "./daily/recorder.ts";
import type { Transaction } from "./database/transaction.ts";
import type { SavedGame } from "./games/game-record.ts";
import { recordForLearning } from "./learn/learning.ts";
import { recordForMatch } from "./matches/recorder.ts";
import { recordForRecords } from "./records/recorder.ts";

/**
 * Stores what a transition means for one feature, in the game's own commit. It
 * returns the game, with any notes of its own added, and does not write it. It
 * must read nothing uncached on an ordinary move, which is to be one call to KV.
 */
type Recorder = (
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
) => Promise<SavedGame>;

/**
 * In the order in which they run. The player's needs the records' `personalBest`,
 * and the clubs' needs that and the daily record.
 */
const RECORDERS: readonly Recorder[] = [
  recordForRecords,
  recordForPlayer,
  recordForDaily,
  recordForClubs,
  recordForLearning,
  recordForMatch,
];

/**
 * A shared game is no one player's, so only its match follows it. If that changes,
 * change `resignEmptySeat` in matches/duels.ts too. A puzzle is in no statistics.
 */
export function recordersFor({ game }: SavedGame): readonly Recorder[] {
  if (puzzleOf(game.options)) return [recordForPlayer, recordForLearning];
  return isShared(game) ? [recordForMatch] : RECORDERS;
}
