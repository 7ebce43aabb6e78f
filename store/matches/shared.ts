// A match whose players share one game.
import type { Match } from "../../engine/matches/match.ts";
import {
  withoutPlayer,
  withPlayersMerged,
} from "../../engine/matches/shared.ts";
import { seeTeam } from "../../engine/matches/team.ts";
import { deleteUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { UnreadableRecord } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadGame } from "../games/games.ts";
import { addSharedGameToHistory } from "../records/history.ts";
import type { MatchStore } from "./match-store.ts";
import { playersOf, writeMatch } from "./matches.ts";

/** The game is made with its match, and is kept as long. */
export async function loadSharedGame(
  tx: Transaction,
  { id }: Match,
): Promise<SavedGame> {
  const saved = await loadGame(tx, id);
  if (!saved) throw new UnreadableRecord("damaged", keys.game(id));
  return saved;
}

export const teamStore: MatchStore = {
  async see(tx, match, player, playing) {
    const { game } = playing ?? await loadSharedGame(tx, match);
    return seeTeam(match, game, player, tx.now);
  },

  record(tx, match, saved, transition) {
    tx.announce(match.id);
    if (transition.kind === "ended") {
      writeMatch(tx, { ...match, endsAt: tx.now }, match);
      for (const player of playersOf(match)) addToHistory(tx, saved, player);
    }
    return Promise.resolve();
  },

  async erase(tx, match, player) {
    const after = withoutPlayer(match, player);
    writeMatch(tx, after, match);
    if (playersOf(after).length === 0) await deleteGame(tx, match.id);
  },

  async merge(tx, match, from, into) {
    writeMatch(tx, withPlayersMerged(match, from, into), match);
    const saved = await loadGame(tx, match.id);
    if (saved?.game.result) addToHistory(tx, saved, into);
  },
};

function addToHistory(tx: Transaction, saved: SavedGame, player: string): void {
  const hasWon = saved.game.status === "won";
  addSharedGameToHistory(tx, saved, { player, hasWon });
}

/** The longest game has more chunks than one commit can delete, so they follow it. */
async function deleteGame(tx: Transaction, id: string): Promise<void> {
  // A checked read, so that no move lands in between.
  await loadGame(tx, id);
  tx.delete(keys.game(id));
  tx.afterCommit.push((transact) => deleteUnder(transact, keys.chunks(id)));
}
