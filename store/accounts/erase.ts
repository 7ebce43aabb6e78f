import { keys } from "../database/keys.ts";
import { Busy } from "../database/timeouts.ts";
import { ignoringDamage, type Transact } from "../database/transaction.ts";
import { PLAYER_DATA } from "../registry.ts";
import { deleteAccount } from "./accounts.ts";
import { keysOfDamagedAccount } from "./damaged.ts";
import { loadPlayer, playerCodec } from "./players.ts";

const MAX_PASSES = 5;

/**
 * Deletes all that is stored about a player. An index entry is deleted
 * after its record, so an erasure that is cut off can simply be run again.
 * `former` is a player still being merged in, needed if this one's record is damaged.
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
      (former && await tx.isDamaged(key, playerCodec) ? [former] : []),
  }));
  for (const joined of merging) await erasePlayer(transact, joined);
  for (const data of PLAYER_DATA) await data.beforeErase?.(transact, player);
  for (const data of PLAYER_DATA) await data.erase(transact, player);

  const unlisted = await keysOfDamagedAccount(transact, player);
  return await transact(async (tx) => {
    if (await tx.versionOf(key) !== version) return false;
    await deleteAccount(tx, player);

    for (const each of [...unlisted, keys.browser(player), key]) {
      tx.delete(each);
    }
    return true;
  });
}
