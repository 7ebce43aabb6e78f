import type { Match } from "../../engine/matches/match.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";

/** How one kind of match is read and kept up to date. */
export type MatchStore<M extends Match = Match> = {
  /**
   * The match as a player may see it. `playing` is a game that this transaction
   * has changed, and is used instead of the stored one.
   */
  see(
    tx: Transaction,
    match: M,
    player: string,
    playing?: SavedGame,
  ): Promise<MatchView>;
  /** Stores what a transition of one of its games means for it. */
  record(
    tx: Transaction,
    match: M,
    saved: SavedGame,
    transition: Transition,
  ): Promise<void>;
  erase(tx: Transaction, match: M, player: string): Promise<void>;
  merge(tx: Transaction, match: M, from: string, into: string): Promise<void>;
};
