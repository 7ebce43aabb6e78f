// Duels, and each player's record against the computer.
import { z } from "zod";
import {
  type ComputerRecord,
  sumOfRecords,
} from "../../engine/matches/computer-record.ts";
import { seeDuel } from "../../engine/matches/duel.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { statusFor } from "../../engine/rules/state.ts";
import { COMPUTER_LEVELS } from "../../engine/variants/duel/constants.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { deleteKeys } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { type Codec, count, plain, skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { MatchStore } from "./match-store.ts";
import { loadSharedGame, sharedStore } from "./shared.ts";

/** Counted from the last duel. */
const RECORD_LIFE_DAYS = 400;

const recordCodec: Codec<ComputerRecord> = plain(
  z.partialRecord(
    z.enum(COMPUTER_LEVELS),
    z.strictObject({ won: count, lost: count }),
  ),
);

/** A damaged record counts as empty, so that it stops neither a duel nor a page. */
export async function loadComputerRecord(
  tx: Transaction,
  player: string,
): Promise<ComputerRecord> {
  return await tx.get(keys.duels(player), recordCodec).catch(skipIfDamaged) ??
    {};
}

async function addToRecord(
  tx: Transaction,
  player: string,
  more: ComputerRecord,
): Promise<void> {
  const record = sumOfRecords(await loadComputerRecord(tx, player), more);
  tx.set(
    keys.duels(player),
    recordCodec,
    record,
    tx.now + RECORD_LIFE_DAYS * DAY_MS,
  );
}

export const duelStore: MatchStore = {
  ...sharedStore,

  async see(tx, match, player, playing) {
    const saved = match.startsAt === undefined
      ? undefined
      : playing ?? await loadSharedGame(tx, match);
    return seeDuel(match, saved?.game, player, tx.now);
  },

  async record(tx, match, saved, transition) {
    await sharedStore.record(tx, match, saved, transition);
    if (transition.kind !== "ended" || !match.computer) return;
    const won = Number(statusFor(saved.game, 0) === "won");
    await addToRecord(tx, match.seats[0].player, {
      [match.computer]: { won, lost: 1 - won },
    });
  },
};

export const duelsData: PlayerData = {
  erase: (transact, player) => deleteKeys(transact, [keys.duels(player)]),
  merge: (transact, from, into) =>
    transact(async (tx) => {
      const theirs = await tx.get(keys.duels(from), recordCodec);
      tx.delete(keys.duels(from));
      if (theirs) await addToRecord(tx, into, theirs);
    }),
};
