// Browsers that are on their way from the site's old address.
import { z } from "zod";
import {
  type Browser,
  linkOf,
  loadAccount,
  signOutBrowser,
  writeAccount,
} from "../accounts/accounts.ts";
import { joinPlayer } from "../accounts/codes.ts";
import { hasRecords } from "../accounts/merge.ts";
import { isStored } from "../accounts/players.ts";
import { keys } from "../database/keys.ts";
import { plain } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";

/** Time for two redirects, one of which may have to wake the old site. */
export const ARRIVAL_SECONDS = 120;

const arrivalCodec = plain(z.strictObject({ privateKey: z.string() }));

/** Keeps the key that will open one browser's token. */
export function expectArrival(
  tx: Transaction,
  hash: string,
  privateKey: string,
): void {
  tx.set(
    keys.arrival(hash),
    arrivalCodec,
    { privateKey },
    tx.now + ARRIVAL_SECONDS * 1000,
  );
}

/** Gives that key and deletes it. From then on, nobody can open the token. */
export function takeArrival(
  transact: Transact,
  hash: string,
): Promise<string | undefined> {
  // Kept between attempts, for a commit that was applied but reported failure.
  let taken: string | undefined;
  return transact(async (tx) => {
    const arrival = await tx.get(keys.arrival(hash), arrivalCodec);
    if (arrival) tx.delete(keys.arrival(hash));
    return taken ??= arrival?.privateKey;
  });
}

async function hasAnyData(tx: Transaction, player: string): Promise<boolean> {
  return await isStored(tx, player) || await hasRecords(tx, player);
}

/**
 * If a browser has already played here, merges its player with the one from the
 * old address, and gives the player that it now is. Gives nothing if it has not
 * played here, as it can then simply take its old cookie.
 */
export async function mergeWithOldPlayer(
  tx: Transaction,
  browser: Browser,
  oldBrowser: string,
): Promise<string | undefined> {
  const { player: from } = await linkOf(tx, browser.id);
  if (!from || !await hasAnyData(tx, from)) return undefined;
  const { player: into } = await linkOf(tx, oldBrowser);
  if (!into || into === from || !await hasAnyData(tx, into)) return from;
  await joinPlayer(tx, browser, { from, into, hash: "" });
  // The two cookies are one browser, which is to be listed once.
  const account = await loadAccount(tx, into);
  if (account) {
    await writeAccount(tx, into, signOutBrowser(tx, account, oldBrowser));
  }
  return into;
}
