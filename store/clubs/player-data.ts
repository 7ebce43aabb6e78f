import { type Club, withMemberMerged } from "../../engine/clubs/club.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { loadPlayer } from "../accounts/players.ts";
import { noteRemovedNames } from "../accounts/removed-names.ts";
import { allRecords, idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { clubCodec, joinedIds, loadClub, replaceClub } from "./clubs.ts";
import { removeMember, shareResults, withdrawResults } from "./members.ts";
import { nameCodec, nameKey, writeName } from "./rows.ts";

export const clubsData: PlayerData = {
  askBeforeMergePrefix: keys.joined,

  erase: (transact, player) =>
    inEachClub(transact, player, (tx, club) => removeMember(tx, club, player)),

  async merge(transact, from, into) {
    await inEachClub(
      transact,
      from,
      (tx, club) => moveMember(tx, club, from, into),
    );
    // The two players' results are one by now, and may be better than either's.
    await inEachClub(
      transact,
      into,
      (tx, club) => shareResults(tx, { club: club.id, player: into }),
    );
  },

  names: {
    async *all(transact) {
      for await (const { value } of allRecords(transact, "club", clubCodec)) {
        yield { player: value.owner, name: value.name };
      }
      const names = allRecords(transact, "club-name", nameCodec);
      for await (const { key, value } of names) {
        yield { player: idOfKey(key), name: value };
      }
    },
    async remove(transact, player, isRemoved) {
      await inEachClub(
        transact,
        player,
        (tx, club) => removeNames(tx, club, player, isRemoved),
      );
      return 0;
    },
  },
};

/** Changes each of a player's clubs, one a commit, and clears up after those that are gone. */
async function inEachClub(
  transact: Transact,
  player: string,
  change: (tx: Transaction, club: Club) => Promise<void>,
): Promise<void> {
  const ids = await transact(async (tx) => [
    ...await joinedIds(tx, player),
    ...(await loadPlayer(tx, player).catch(skipIfDamaged))?.clubs ?? [],
  ]);
  for (const id of new Set(ids)) {
    await transact(async (tx) => {
      const club = await loadClub(tx, id).catch(skipIfDamaged);
      if (club?.members.includes(player)) await change(tx, club);
      else await withdrawResults(tx, { club: id, player });
    });
  }
}

async function moveMember(
  tx: Transaction,
  club: Club,
  from: string,
  into: string,
): Promise<void> {
  const [theirs, ours] = [from, into]
    .map((player) => ({ club: club.id, player }));
  const name = await tx.get(nameKey(ours), nameCodec) ??
    await tx.get(nameKey(theirs), nameCodec);
  replaceClub(tx, club, withMemberMerged(club, from, into));
  await withdrawResults(tx, theirs);
  writeName(tx, ours, name);
  await shareResults(tx, ours);
}

/** A club's own name counts as its owner's. */
async function removeNames(
  tx: Transaction,
  club: Club,
  player: string,
  isRemoved: (name?: string) => boolean,
): Promise<void> {
  const key = nameKey({ club: club.id, player });
  const own = await tx.get(key, nameCodec).catch(skipIfDamaged);
  const clubName = club.owner === player ? club.name : undefined;
  if (!isRemoved(own) && !isRemoved(clubName)) return;
  if (isRemoved(own)) tx.delete(key);
  // Written either way, so that a renewal under way cannot bring the name back.
  replaceClub(
    tx,
    club,
    isRemoved(clubName) ? { ...club, name: undefined } : club,
  );
  await noteRemovedNames(tx, player, [own, clubName].filter(isRemoved));
}
