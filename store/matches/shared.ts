// A match whose players share one game.
import { type Match, matchExpiry } from "../../engine/matches/match.ts";
import {
  seatNumberOf,
  withoutPlayer,
  withPlayersMerged,
} from "../../engine/matches/shared.ts";
import { seeTeam } from "../../engine/matches/team.ts";
import { statusFor } from "../../engine/rules/state.ts";
import { deleteUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { UnreadableRecord } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadGame } from "../games/games.ts";
import { addSharedGameToHistory } from "../records/history.ts";
import type { MatchStore } from "./match-store.ts";
import { playersOf, writeMatch } from "./matches.ts";

/** The game of a match that has started. It is kept at least as long as the match. */
export async function loadSharedGame(
  tx: Transaction,
  { id }: Match,
): Promise<SavedGame> {
  const saved = await loadGame(tx, id);
  if (!saved) throw new UnreadableRecord("damaged", keys.game(id));
  return saved;
}

/** What teams and duels do alike. Each adds its own `see`. */
export const sharedStore: Omit<MatchStore, "see"> = {
  record(tx, match, saved, transition) {
    // Nobody else watches a game against the computer.
    if (!match.computer) tx.announce(match.id);
    if (transition.kind === "ended") {
      writeMatch(tx, { ...match, endsAt: tx.now }, match);
      for (const player of playersOf(match)) {
        addToHistory(tx, match, saved, player);
      }
    }
    return Promise.resolve();
  },

  async erase(tx, match, player) {
    const after = withoutPlayer(match, player);
    writeMatch(tx, after, match);
    if (playersOf(after).length === 0) await deleteSharedGame(tx, match.id);
  },

  async merge(tx, match, from, into) {
    const after = withPlayersMerged(match, from, into);
    writeMatch(tx, after, match);
    const saved = await loadGame(tx, match.id);
    if (saved?.game.result) addToHistory(tx, after, saved, into);
  },
};

export const teamStore: MatchStore = {
  ...sharedStore,
  async see(tx, match, player, playing) {
    const { game } = playing ?? await loadSharedGame(tx, match);
    return seeTeam(match, game, player, tx.now);
  },
};

function addToHistory(
  tx: Transaction,
  match: Match,
  saved: SavedGame,
  player: string,
): void {
  const hasWon = statusFor(saved.game, seatNumberOf(match, player)) === "won";
  addSharedGameToHistory(tx, saved, {
    player,
    hasWon,
    expiresAt: matchExpiry(match),
  });
}

/** The longest game has more chunks than one commit can delete, so they are deleted after the commit. */
async function deleteSharedGame(tx: Transaction, id: string): Promise<void> {
  // A checked read, so that no move lands in between.
  await loadGame(tx, id);
  tx.delete(keys.game(id));
  tx.afterCommit.push((transact) => deleteUnder(transact, keys.chunks(id)));
}
