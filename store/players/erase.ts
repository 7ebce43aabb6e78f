import { TABLES } from "../../engine/rules/tables.ts";
import { deleteGame } from "../games/games.ts";
import { eraseLearning } from "../games/learning.ts";
import { eraseRecordings } from "../games/recordings.ts";
import { batchesUnder, deleteKeys, deleteUnder, idIn } from "../kv/batches.ts";
import { keys } from "../kv/keys.ts";
import { unlessDamaged } from "../kv/record.ts";
import type { Transact } from "../kv/transaction.ts";
import { closeAccount } from "./accounts.ts";
import { loadPlayer } from "./players.ts";
import { loadPlaces, writePlaces } from "./rows.ts";
import { changeSeats } from "./seats.ts";

const ERASED_AT_ONCE = 25;

/**
 * Deletes all that is stored about a player. What points to a record goes
 * after the record, so an erasure that is cut off can simply be run again.
 */
export async function erasePlayer(
  transact: Transact,
  player: string,
): Promise<void> {
  const record = await transact((tx) => loadPlayer(tx, player)).catch(
    unlessDamaged,
  );
  for (const joined of record?.merging ?? []) {
    await erasePlayer(transact, joined);
  }

  const owned = batchesUnder(transact, keys.owned(player), ERASED_AT_ONCE);
  for await (const entries of owned) {
    await Promise.all(entries.map(async ({ key }) => {
      await transact((tx) => deleteGame(tx, idIn(key)));
      await deleteUnder(transact, keys.chunks(idIn(key)));
    }));
    await deleteKeys(transact, entries.map(({ key }) => key));
  }
  await changeSeats(transact, player, () => undefined);
  await eraseRecordings(transact, player);
  for (const table of TABLES) {
    await transact(async (tx) => {
      const places = await loadPlaces(tx, player, table);
      if (places) writePlaces(tx, player, table, places, undefined);
    });
  }
  for (const list of [keys.paused, keys.history, keys.statistics]) {
    await deleteUnder(transact, list(player));
  }
  await transact(async (tx) => {
    await closeAccount(tx, player);
    eraseLearning(tx, player);
    tx.delete(keys.browser(player));
    tx.delete(keys.player(player));
  });
}
