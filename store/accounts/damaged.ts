// Finds what a damaged record pointed to, by searching all records of a kind.
// That is slow, so only an erasure or a merge does it, and only after damage.
import { TABLES } from "../../engine/variants/variants.ts";
import {
  batchesUnder,
  deleteKeys,
  everyOne,
  idIn,
} from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { ignoringDamage, type Transact } from "../database/transaction.ts";
import { loadPlaces } from "../records/rows.ts";
import { accountCodec, codeCodec, linkCodec, loadAccount } from "./accounts.ts";

/** Where a player's copy of their rows is damaged, deletes it and the rows of their games. */
export async function deleteDamagedPlaces(
  transact: Transact,
  player: string,
): Promise<void> {
  for (const table of TABLES) {
    const isDamaged = await ignoringDamage(transact)(async (tx) => {
      await loadPlaces(tx, player, table);
      return tx.wasDamaged(keys.best(player, table));
    });
    if (!isDamaged) continue;
    const owned = await transact((tx) =>
      tx.entries({ prefix: keys.owned(player) })
    );
    const games = new Set(owned.map(({ key }) => idIn(key)));
    for (const prefix of [keys.rows(table), keys.rankings(table)]) {
      for await (const rows of batchesUnder(transact, prefix, 500)) {
        const own = rows.map(({ key }) => key).filter((key) =>
          games.has(idIn(key))
        );
        await deleteKeys(transact, own);
      }
    }
    await deleteKeys(transact, [keys.best(player, table)]);
  }
}

/** If a player's account is damaged, the keys of the browsers and codes that lead to them. */
export async function keysOfDamagedAccount(
  transact: Transact,
  player: string,
): Promise<Deno.KvKey[]> {
  const isDamaged = await ignoringDamage(transact)(async (tx) => {
    await loadAccount(tx, player);
    return tx.wasDamaged(keys.account(player));
  });
  if (!isDamaged) return [];
  const found = [
    everyOne(transact, "browser", linkCodec),
    everyOne(transact, "code", codeCodec),
  ];
  const own: Deno.KvKey[] = [];
  for (const records of found) {
    for await (const { key, value } of records) {
      if (value.player === player) own.push(key);
    }
  }
  return own;
}

/** The player of a browser whose link is damaged. A signed-out browser has none. */
export async function playerOfDamagedLink(
  transact: Transact,
  browser: string,
): Promise<string | undefined> {
  for await (
    const { key, value } of everyOne(transact, "account", accountCodec)
  ) {
    if (value.browsers.some(({ id }) => id === browser)) return idIn(key);
  }
  // A player is named after their first browser, even once that is signed out.
  const isSignedOut = await transact((tx) => tx.has(keys.account(browser)));
  return isSignedOut ? undefined : browser;
}
