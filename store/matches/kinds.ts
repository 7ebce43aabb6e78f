// The list of the kinds of match, for the store.
import type { Match, MatchKind } from "../../engine/matches/match.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import { skipIfUnreadable } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { duelStore } from "./duels.ts";
import type { MatchStore } from "./match-store.ts";
import { matchesOf } from "./matches.ts";
import { raceStore } from "./races.ts";
import { teamStore } from "./shared.ts";

const STORES: Record<MatchKind, MatchStore> = {
  team: teamStore,
  race: raceStore,
  duel: duelStore,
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

/** The matches that a player joined last and has not left, the newest first. */
export async function loadOwnMatches(
  tx: Transaction,
  player: string,
  isWanted: (match: Match) => boolean = () => true,
): Promise<MatchView[]> {
  const views = await Promise.all(
    (await matchesOf(tx, player)).filter(isWanted)
      .map((match) => loadMatchView(tx, match, player).catch(skipIfUnreadable)),
  );
  return views.flatMap((view) => view?.own ? view : []);
}
