import type { Transition } from "../../engine/rules/transitions.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { storeOf } from "./kinds.ts";
import { matchOf } from "./matches.ts";

/** Tells a game's match how far the game has come, and how it ended. */
export async function recordForMatch(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  const match = await matchOf(tx, saved.game);
  if (match) await storeOf(match).record(tx, match, saved, transition);
  return saved;
}
