import type { Transact } from "../database/transaction.ts";
import { PLAYER_DATA } from "../registry.ts";
import { renewAccount } from "./accounts.ts";
import { isStored, loadPlayer, writePlayer } from "./players.ts";

/**
 * Makes a returning player's records permanent: those of someone who came only
 * once expire. The player's own date goes last, so if this is cut off, their
 * next game runs it again.
 */
export async function makePlayerPermanent(
  transact: Transact,
  id: string,
): Promise<void> {
  const { leavesAt } = await transact((tx) => loadPlayer(tx, id));
  if (leavesAt === undefined) return;
  for (const data of PLAYER_DATA) {
    await data.makePermanent?.(transact, id, leavesAt);
  }
  await transact(async (tx) => {
    const { leavesAt: _date, ...player } = await loadPlayer(tx, id);
    // Without a record, the player has been erased meanwhile.
    if (!await isStored(tx, id)) return;
    writePlayer(tx, id, player);
    await renewAccount(tx, id);
  });
}
