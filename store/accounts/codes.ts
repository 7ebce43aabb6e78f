// The codes by which a browser joins a player. KV has only their hashes.
import { z } from "zod";
import {
  type CodeKind,
  MAX_BROWSERS,
  PAIRING_MINUTES,
  WRONG_CODE_MINUTES,
} from "../../engine/accounts/browsers.ts";
import { keys } from "../database/keys.ts";
import { count, ms, plain, skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import {
  accountCodec,
  type Browser,
  codeCodec,
  deleteAccount,
  loadAccount,
  signOutBrowser,
  writeAccount,
} from "./accounts.ts";
import { changePlayer, loadPlayer } from "./players.ts";

const wrongCodesCodec = plain(z.strictObject({ wrong: count, until: ms }));

/** Stores a code in place of the last of its kind. `maker` is the browser that asks. */
export async function writeCode(
  tx: Transaction,
  player: string,
  maker: Browser,
  kind: CodeKind,
  hash: string,
): Promise<void> {
  const account = await loadAccount(tx, player) ?? { browsers: [maker] };
  if (account[kind]) tx.delete(keys.code(account[kind]));
  const code = { player, kind, madeAt: tx.now };
  // Writing the account gives a recovery code its longer life.
  tx.set(keys.code(hash), codeCodec, code, tx.now + PAIRING_MINUTES * 60_000);
  await writeAccount(tx, player, { ...account, [kind]: hash });
}

/** Whether a code still belongs to this player, and is new enough to be shown. */
export async function isCodeFresh(
  tx: Transaction,
  player: string,
  hash: string,
): Promise<boolean> {
  const code = await tx.get(keys.code(hash), codeCodec);
  return code?.player === player &&
    tx.now < code.madeAt + PAIRING_MINUTES * 60_000;
}

/** The wrong codes that have come lately from the addresses that share a slot. */
export async function wrongCodesFrom(
  tx: Transaction,
  slot: number,
): Promise<{ wrong: number; until: number }> {
  return await tx.get(keys.guesses(slot), wrongCodesCodec).catch(
    skipIfDamaged,
  ) ??
    { wrong: 0, until: tx.now + WRONG_CODE_MINUTES * 60_000 };
}

export async function countWrongCode(
  tx: Transaction,
  slot: number,
): Promise<void> {
  const { wrong, until } = await wrongCodesFrom(tx, slot);
  tx.set(
    keys.guesses(slot),
    wrongCodesCodec,
    { wrong: wrong + 1, until },
    until,
  );
}

/** The player that a code leads to, if it is good. */
export async function playerOfCode(
  tx: Transaction,
  hash: string,
): Promise<string | undefined> {
  return (await tx.get(keys.code(hash), codeCodec))?.player;
}

/**
 * Makes a browser, and those linked to it, another player's. It only marks
 * the records for merging: `finishMerging` moves them.
 */
export async function joinPlayer(
  tx: Transaction,
  joiner: Browser,
  { from, into, hash }: { from: string; into: string; hash: string },
): Promise<void> {
  let account = await loadAccount(tx, into) ?? { browsers: [] };
  if (account.pairing === hash) {
    tx.delete(keys.code(hash));
    account = { ...account, pairing: undefined };
  }
  const theirs = await loadAccount(tx, from);
  // Their recovery code goes on working, unless there is one already.
  const recovery = account.recovery ?? theirs?.recovery;
  const code = recovery &&
    await tx.get(keys.code(recovery), codeCodec).catch(skipIfDamaged);
  await deleteAccount(tx, from);
  if (code) tx.set(keys.code(recovery), codeCodec, code);
  const joined = (theirs?.browsers ?? [joiner])
    .map((browser) => ({ ...browser, linkedAt: tx.now }));
  account = {
    ...account,
    recovery,
    browsers: [...account.browsers, ...joined],
  };
  while (account.browsers.length > MAX_BROWSERS) {
    account = signOutBrowser(tx, account, account.browsers[0].id);
  }
  const { merging = [], isBarred } = await loadPlayer(tx, from);
  await changePlayer(tx, into, (player) => ({
    ...player,
    isBarred: player.isBarred ?? isBarred,
    merging: [...player.merging ?? [], ...merging, from],
  }));
  await writeAccount(tx, into, account);
}

/** A player with no recovery code is offered one once, at their first best. */
export async function suggestsRecovery(
  tx: Transaction,
  { id, player, personalBest }: SavedGame,
): Promise<boolean> {
  if (!personalBest) return false;
  if ((await loadPlayer(tx, player)).firstBest !== id) return false;
  const account = await tx.peekOne(keys.account(player), accountCodec);
  return account?.recovery === undefined;
}
