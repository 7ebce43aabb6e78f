// A recording and its listing are always written and deleted in one commit.
import { GAME_LIFE_DAYS } from "../../engine/accounts/player.ts";
import { cellCount } from "../../engine/board/grid.ts";
import { MAX_RECORDINGS } from "../../engine/replays/recorded.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import type { Key } from "../database/backend.ts";
import { allRecords, deleteKeys, idsUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { roughBytes } from "../games/packing.ts";
import {
  type Listing,
  listingCodec,
  recordingCodec,
  type SavedRecording,
} from "./recording-record.ts";

export function loadRecording(
  tx: Transaction,
  id: string,
): Promise<SavedRecording | undefined> {
  return tx.get(keys.recording(id), recordingCodec);
}

/** A player's recordings, the newest first. Unreadable ones are left out. */
export async function listRecordings(
  tx: Transaction,
  player: string,
): Promise<Listing[]> {
  const found = await tx.listReadable(keys.recordings(player), listingCodec);
  return found.map(({ value }) => value)
    .sort((a, b) => b.broughtAt - a.broughtAt);
}

async function writeRecording(
  tx: Transaction,
  saved: SavedRecording,
): Promise<void> {
  const { player, listing } = saved;
  const { id, broughtAt } = listing;
  const before = await loadRecording(tx, id).catch(skipIfDamaged);
  if (before && before.player !== player) {
    tx.delete(listingKey(before.player, id));
  }
  const expiresAt = broughtAt + GAME_LIFE_DAYS * DAY_MS;
  tx.set(keys.recording(id), recordingCodec, saved, expiresAt);
  tx.set(listingKey(player, id), listingCodec, listing, expiresAt);
}

/** Stores a recording, and deletes its player's oldest beyond the limit. */
export async function saveRecording(
  tx: Transaction,
  saved: SavedRecording,
): Promise<void> {
  await writeRecording(tx, saved);
  const { player, listing, game } = saved;
  tx.addedBytes += roughBytes(cellCount(game.layout), game.moves.length);
  const others = (await listRecordings(tx, player))
    .filter((other) => other.id !== listing.id);
  const all = [listing, ...others].sort((a, b) => b.broughtAt - a.broughtAt);
  for (const old of all.slice(MAX_RECORDINGS)) {
    deleteRecording(tx, player, old.id);
  }
}

/** False if the recording is another player's, and so is still there. */
export async function removeRecording(
  tx: Transaction,
  player: string,
  id: string,
): Promise<boolean> {
  const saved = await loadRecording(tx, id).catch(skipIfDamaged);
  if (saved && saved.player !== player) return false;
  // Only its listing tells whose a damaged one is.
  if (saved || await tx.has(listingKey(player, id))) {
    deleteRecording(tx, player, id);
  }
  return true;
}

export async function eraseRecordings(
  transact: Transact,
  player: string,
): Promise<void> {
  for await (const ids of idsUnder(transact, keys.recordings(player), 100)) {
    const both = ids.flatMap((
      id,
    ) => [keys.recording(id), listingKey(player, id)]);
    await deleteKeys(transact, both);
  }
}

/** They keep their addresses and dates. A damaged one is dropped. */
export async function moveRecordings(
  transact: Transact,
  from: string,
  into: string,
): Promise<void> {
  for await (const [id] of idsUnder(transact, keys.recordings(from), 1)) {
    await transact(async (tx) => {
      const saved = await loadOrDelete(tx, from, id);
      if (saved?.player !== from) return;
      await writeRecording(tx, { ...saved, player: into });
    });
  }
}

export const recordingsData: PlayerData = {
  askBeforeMergePrefix: keys.recordings,
  erase: eraseRecordings,
  merge: moveRecordings,
  names: {
    async *all(transact) {
      const listings = allRecords(transact, "recordings", listingCodec);
      for await (const { key, value } of listings) {
        if (value.name) yield { player: String(key[1]), name: value.name };
      }
    },
    async remove(transact, player, matches) {
      const listings = await transact((tx) => listRecordings(tx, player));
      const named = listings.filter(({ name }) => name !== "" && matches(name));
      for (const each of named) {
        await transact(async (tx) => {
          const saved = await loadOrDelete(tx, player, each.id);
          const listing = { ...each, name: "" };
          if (saved) await writeRecording(tx, { ...saved, listing });
        });
      }
      return named.length;
    },
  },
};

/** A listed recording. If it is damaged or gone, its listing goes too. */
async function loadOrDelete(
  tx: Transaction,
  player: string,
  id: string,
): Promise<SavedRecording | undefined> {
  const saved = await loadRecording(tx, id).catch(skipIfDamaged);
  if (!saved) deleteRecording(tx, player, id);
  return saved;
}

function listingKey(player: string, id: string): Key {
  return [...keys.recordings(player), id];
}

function deleteRecording(tx: Transaction, player: string, id: string): void {
  tx.delete(keys.recording(id));
  tx.delete(listingKey(player, id));
}
