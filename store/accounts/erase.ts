import { TABLES } from "../../engine/variants/variants.ts";
import {
  batchesUnder,
  deleteKeys,
  deleteUnder,
  idIn,
} from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { Busy } from "../database/patience.ts";
import { ignoringDamage, type Transact } from "../database/transaction.ts";
import { deleteGame } from "../games/games.ts";
import { eraseLearning } from "../learn/learning.ts";
import { changeSeats } from "../matches/seats.ts";
import { loadPlaces, writePlaces } from "../records/rows.ts";
import { eraseRecordings } from "../replays/recordings.ts";
import { closeAccount } from "./accounts.ts";
import { deleteDamagedPlaces, keysOfDamagedAccount } from "./damaged.ts";
import { loadPlayer } from "./players.ts";

const ERASED_AT_ONCE = 25;
const MAX_PASSES = 5;

/**
 * Deletes all that is stored about a player. What points to a record goes
 * after the record, so an erasure that is cut off can simply be run again.
 * `former` is a player who is being merged in, as the caller's link names them.
 */
export async function erasePlayer(
  transact: Transact,
  player: string,
  former?: string,
): Promise<void> {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (await eraseOnce(ignoringDamage(transact), player, former)) return;
  }
  throw new Busy("A player kept storing more while being erased.");
}

/**
 * False if another browser or tab stored something meanwhile. Whatever adds to
 * a player's records also writes the player, so the last commit can tell.
 */
async function eraseOnce(
  transact: Transact,
  player: string,
  former?: string,
): Promise<boolean> {
  const key = keys.player(player);
  const { version, merging } = await transact(async (tx) => ({
    version: await tx.versionOf(key),
    merging: (await loadPlayer(tx, player)).merging ??
      (former && tx.wasDamaged(key) ? [former] : []),
  }));
  for (const joined of merging) await erasePlayer(transact, joined);
  await eraseGamesAndResults(transact, player);

  const unlisted = await keysOfDamagedAccount(transact, player);
  return await transact(async (tx) => {
    if (await tx.versionOf(key) !== version) return false;
    await closeAccount(tx, player);
    eraseLearning(tx, player);
    for (const each of [...unlisted, keys.browser(player), key]) {
      tx.delete(each);
    }
    return true;
  });
}

async function eraseGamesAndResults(
  transact: Transact,
  player: string,
): Promise<void> {
  await deleteDamagedPlaces(transact, player);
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
}
