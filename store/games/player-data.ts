import { deadline } from "../../engine/rules/clock.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { loadPlayer } from "../accounts/players.ts";
import { noteRemovedNames } from "../accounts/removed-names.ts";
import type { Entry } from "../database/backend.ts";
import {
  allRecords,
  batchesUnder,
  deleteKeys,
  deleteUnder,
  idOfKey,
  idsUnder,
} from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import type { Transaction } from "../database/transaction.ts";
import { changeGameExpiries } from "./expiry.ts";
import { gameCodec } from "./game-record.ts";
import {
  addToOwnedList,
  GAMES_AT_ONCE,
  loadGame,
  loadGames,
  withoutName,
  writeGame,
} from "./games.ts";

const ERASED_AT_ONCE = 25;

export const gamesData: PlayerData = {
  askBeforeMergePrefix: keys.owned,

  async erase(transact, player) {
    const owned = keys.owned(player);
    for await (const ids of idsUnder(transact, owned, ERASED_AT_ONCE)) {
      await Promise.all(ids.map(async (id) => {
        await transact((tx) => deleteGame(tx, id));
        await deleteUnder(transact, keys.chunks(id));
      }));
      await deleteKeys(transact, ids.map((id) => [...owned, id]));
    }
    await deleteUnder(transact, keys.paused(player));
  },

  async merge(transact, from, into) {
    const [theirs, ours] = await transact((tx) =>
      Promise.all([loadPlayer(tx, from), loadPlayer(tx, into)])
    );
    if (ours.leavesAt) {
      const dates = { from: theirs.leavesAt, until: ours.leavesAt };
      await changeGameExpiries(transact, from, dates);
    }
    const owned = batchesUnder(transact, keys.owned(from), GAMES_AT_ONCE);
    for await (const entries of owned) {
      await transact((tx) => moveGames(tx, entries, from, into));
    }
    await deleteUnder(transact, keys.paused(from));
  },

  makePermanent: (transact, player, leavesAt) =>
    changeGameExpiries(transact, player, { from: leavesAt }),

  names: {
    async *all(transact) {
      for await (const { value } of allRecords(transact, "game", gameCodec)) {
        yield { player: value.player, name: value.game.options.name };
      }
    },
    async remove(transact, player, matches) {
      let count = 0;
      const owned = idsUnder(transact, keys.owned(player), GAMES_AT_ONCE);
      for await (const ids of owned) {
        count += await transact(async (tx) => {
          const games = await loadGames(tx, ids);
          const named = games.filter(({ game }) => matches(game.options.name));
          for (const saved of named) writeGame(tx, withoutName(saved), saved);
          const names = named.map(({ game }) => game.options.name);
          await noteRemovedNames(tx, player, names);
          return named.length;
        });
      }
      return count;
    },
  },
};

async function moveGames(
  tx: Transaction,
  owned: readonly Entry[],
  from: string,
  into: string,
): Promise<void> {
  const games = await loadGames(tx, owned.map(({ key }) => idOfKey(key)));
  for (const { key, value } of owned) {
    const id = idOfKey(key);
    const saved = games.find((each) => each.id === id);
    tx.delete(key);
    if (saved?.player === from) {
      writeGame(tx, { ...saved, player: into }, saved);
    }
    // A damaged game cannot move, but its new player must be able to erase it.
    if (!saved && await tx.has(keys.game(id))) {
      addToOwnedList(tx, into, id, Object(value).expiresAt);
    }
  }
}

/** Deletes a game's record, damaged or not. Its chunks are left. */
async function deleteGame(tx: Transaction, id: string): Promise<void> {
  // A checked read, since a move made meanwhile changes when the game is due.
  const saved = await loadGame(tx, id);
  const due = saved && deadline(saved.game);
  if (due !== undefined) tx.delete(keys.due(due, id));
  tx.delete(keys.game(id));
}
