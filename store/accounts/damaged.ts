// Finds what a damaged account or link pointed to, by searching all records of
// a kind. That is slow, so only an erasure does it.
import type { Key } from "../database/backend.ts";
import { allRecords, idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import type { Transact } from "../database/transaction.ts";
import { accountCodec, codeCodec, linkCodec } from "./accounts.ts";

/** If a player's account is damaged, the keys of the browsers and codes that lead to them. */
export async function keysOfDamagedAccount(
  transact: Transact,
  player: string,
): Promise<Key[]> {
  const account = keys.account(player);
  if (!await transact((tx) => tx.isDamaged(account, accountCodec))) return [];
  const found = [
    allRecords(transact, "browser", linkCodec),
    allRecords(transact, "code", codeCodec),
  ];
  const own: Key[] = [];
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
    const { key, value } of allRecords(transact, "account", accountCodec)
  ) {
    if (value.browsers.some(({ id }) => id === browser)) return idOfKey(key);
  }
  // A player is named after their first browser, even once that is signed out.
  const isSignedOut = await transact((tx) => tx.has(keys.account(browser)));
  return isSignedOut ? undefined : browser;
}
