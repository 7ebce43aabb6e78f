// Saves a game, and lets every feature's recorder follow what happened to it.
import { cellCount } from "../../engine/board/grid.ts";
import type { Game } from "../../engine/rules/game.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import {
  type Transition,
  transitionsBetween,
  transitionsOfNewGame,
} from "../../engine/rules/transitions.ts";
import type { Transaction } from "../database/transaction.ts";
import { recordersFor } from "../recorders.ts";
import type { SavedGame } from "./game-record.ts";
import { writeGame } from "./games.ts";
import { appendMoves } from "./moves.ts";
import { roughBytes } from "./packing.ts";

/** Stores a new game, with the moves that were made for the player. */
export async function startGame(
  tx: Transaction,
  wanted: Pick<SavedGame, "id" | "player" | "game" | "leftGame">,
  moves: readonly TimedMove[] = [],
): Promise<void> {
  const fresh = {
    ...wanted,
    createdAt: tx.now,
    senders: [],
    chunks: 0,
    tail: new Uint8Array(),
    personalBest: false,
    isKept: false,
    isRemoved: false,
  };
  const saved = await record(tx, fresh, transitionsOfNewGame(fresh.game));
  writeGame(tx, appendMoves(tx, saved, moves, 0));
  tx.addedBytes += roughBytes(cellCount(saved.game.options), moves.length);
}

/** Stores a game's next state, and the moves that led to it. */
export async function saveGame(
  tx: Transaction,
  before: SavedGame,
  game: Game,
  moves: readonly TimedMove[] = [],
): Promise<SavedGame> {
  const transitions = transitionsBetween(before.game, game, moves);
  const recorded = await record(tx, { ...before, game }, transitions);
  const saved = appendMoves(tx, recorded, moves, before.game.elapsedMs);
  writeGame(tx, saved, before);
  return saved;
}

async function record(
  tx: Transaction,
  saved: SavedGame,
  transitions: readonly Transition[],
): Promise<SavedGame> {
  for (const transition of transitions) {
    for (const recorder of recordersFor(saved)) {
      saved = await recorder(tx, saved, transition);
    }
  }
  return saved;
}
