// The list of the kinds of match, for the store.
import type { Match, MatchKind } from "../../engine/matches/match.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import type { MatchStore } from "./match-store.ts";
import { raceStore } from "./races.ts";
import { teamStore } from "./shared.ts";

const STORES: Record<MatchKind, MatchStore> = {
  team: teamStore,
  race: raceStore,
};

export function storeOf({ kind }: Match): MatchStore {
  return STORES[kind];
}

/** All that a player may know of a match. */
export function loadMatchView(
  tx: Transaction,
  match: Match,
  player: string,
  playing?: SavedGame,
): Promise<MatchView> {
  return storeOf(match).see(tx, match, player, playing);
}
