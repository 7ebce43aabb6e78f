// Which browsers are one player. A browser's id is the hash of its cookie.
// Until it makes or uses a code, that is also its player's id, and nothing is
// stored here.
import { z } from "zod";
import { CODE_KINDS } from "../../engine/accounts/browsers.ts";
import { keys } from "../database/keys.ts";
import {
  type Codec,
  keyPart,
  ms,
  plain,
  skipIfDamaged,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { loadPlayer, writePlayer } from "./players.ts";

const linkSchema = z.strictObject({
  /** Absent once it has been signed out. */
  player: keyPart.optional(),
  /** The player that it was before it joined, whose games may not be merged yet. */
  former: keyPart.optional(),
});
type BrowserLink = z.infer<typeof linkSchema>;

export const linkCodec: Codec<BrowserLink> = {
  ...plain(linkSchema),
  cachedBytesOnRead: 300,
};

const accountSchema = z.strictObject({
  /** Oldest first. */
  browsers: z.array(
    z.strictObject({ id: keyPart, label: z.string(), linkedAt: ms }),
  ),
  /** The hashes of the codes that were made last. */
  pairing: keyPart.optional(),
  recovery: keyPart.optional(),
});
export type Account = z.infer<typeof accountSchema>;
export type Browser = Account["browsers"][number];

export const accountCodec = plain(accountSchema);

export const codeCodec = plain(
  z.strictObject({ player: keyPart, kind: z.enum(CODE_KINDS), madeAt: ms }),
);

export async function linkOf(
  tx: Transaction,
  browser: string,
): Promise<BrowserLink> {
  return await tx.get(keys.browser(browser), linkCodec) ?? { player: browser };
}

export function loadAccount(
  tx: Transaction,
  player: string,
): Promise<Account | undefined> {
  return tx.get(keys.account(player), accountCodec);
}

/** Writes an account, with its browsers' links and its recovery code. All last as long as the player. */
export async function writeAccount(
  tx: Transaction,
  id: string,
  account: Account,
): Promise<void> {
  const player = await loadPlayer(tx, id);
  const { leavesAt, merging } = player;
  writePlayer(tx, id, player);
  tx.set(keys.account(id), accountCodec, account, leavesAt);
  // The first browser has the player's id, so it takes an empty link to sign it out.
  tx.set(keys.browser(id), linkCodec, {}, leavesAt);
  const link = { player: id, former: merging?.at(-1) };
  for (const browser of account.browsers) {
    tx.set(keys.browser(browser.id), linkCodec, link, leavesAt);
  }
  const key = account.recovery && keys.code(account.recovery);
  const code = key && await tx.get(key, codeCodec).catch(skipIfDamaged);
  if (code) tx.set(key, codeCodec, { ...code, player: id }, leavesAt);
}

/** Rewrites a player's account, if they have one, as it copies their expiry and their pending merge. */
export async function renewAccount(tx: Transaction, id: string): Promise<void> {
  const account = await loadAccount(tx, id);
  if (account) await writeAccount(tx, id, account);
}

/** Signs a browser out. The caller writes the account that is returned. */
export function signOutBrowser(
  tx: Transaction,
  { pairing, ...account }: Account,
  browser: string,
): Account {
  tx.delete(keys.browser(browser));
  // It may have seen the pairing code.
  if (pairing) tx.delete(keys.code(pairing));
  const browsers = account.browsers.filter(({ id }) => id !== browser);
  return { ...account, browsers };
}

/** Deletes an account and its codes, and frees its browsers. */
export async function deleteAccount(
  tx: Transaction,
  player: string,
): Promise<void> {
  const account = await loadAccount(tx, player).catch(skipIfDamaged);
  for (const kind of CODE_KINDS) {
    if (account?.[kind]) tx.delete(keys.code(account[kind]));
  }
  for (const { id } of account?.browsers ?? []) tx.delete(keys.browser(id));
  tx.delete(keys.account(player));
}
