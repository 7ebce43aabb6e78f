// Moves the records of a player who has joined another. The `merging` mark is
// cleared last, so a merge that is cut off can be run again.
import { mergedPlayer } from "../../engine/accounts/merge.ts";
import { isReturning } from "../../engine/accounts/player.ts";
import { keys } from "../database/keys.ts";
import {
  ignoringDamage,
  type Transact,
  type Transaction,
} from "../database/transaction.ts";
import { countPreviousAsAbandoned } from "../records/abandoned.ts";
import { PLAYER_DATA } from "../registry.ts";
import { linkOf, renewAccount } from "./accounts.ts";
import { loadPlayer, writePlayer } from "./players.ts";
import { makePlayerPermanent } from "./retention.ts";

/** Whether a player has records that they should be asked about before a merge. */
export async function hasRecords(
  tx: Transaction,
  id: string,
): Promise<boolean> {
  const { latest, merging } = await loadPlayer(tx, id);
  if (latest.length > 0 || merging) return true;
  const firsts = await Promise.all(
    PLAYER_DATA.map(({ askBeforeMergePrefix }) =>
      askBeforeMergePrefix
        ? tx.entries({ prefix: askBeforeMergePrefix(id) }, 1)
        : []
    ),
  );
  return firsts.flat().length > 0;
}

/** A damaged record is dropped, since the merge could never finish otherwise. */
export async function finishMerging(
  strictly: Transact,
  into: string,
): Promise<void> {
  const { merging = [] } = await strictly((tx) => loadPlayer(tx, into));
  const transact = ignoringDamage(strictly);
  for (const from of merging) {
    for (const data of PLAYER_DATA) {
      await data.beforeMerge?.(transact, from, into);
    }
    if (await transact((tx) => isEitherPermanent(tx, [into, from]))) {
      for (const player of [into, from]) {
        await makePlayerPermanent(transact, player);
      }
    }
    for (const data of PLAYER_DATA) await data.merge(transact, from, into);
    await transact((tx) => mergePlayers(tx, from, into));
  }
}

/** Joining counts as a return, if enough time has passed. */
async function isEitherPermanent(
  tx: Transaction,
  ids: string[],
): Promise<boolean> {
  const players = await Promise.all(ids.map((id) => loadPlayer(tx, id)));
  return players.some((each) => !each.leavesAt || isReturning(each, tx.now));
}

async function mergePlayers(
  tx: Transaction,
  from: string,
  into: string,
): Promise<void> {
  const [ours, theirs] = await Promise.all([
    loadPlayer(tx, into),
    loadPlayer(tx, from),
  ]);
  if (!ours.merging?.includes(from)) return;
  const isSignedOut = !(await linkOf(tx, from)).player;
  const rest = ours.merging.filter((each) => each !== from);
  const merging = rest.length > 0 ? rest : undefined;
  writePlayer(tx, into, { ...mergedPlayer(ours, theirs), merging });
  if (ours.playing && theirs.playing) {
    await countPreviousAsAbandoned(tx, into, theirs.playing);
  }
  tx.delete(keys.player(from));
  await renewAccount(tx, into);
  // An empty link kept a signed-out first browser from its player, who is now gone.
  if (isSignedOut) tx.delete(keys.browser(from));
}
