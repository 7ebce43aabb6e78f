// Duels, and each player's record against the computer.
import { z } from "zod";
import {
  type ComputerRecord,
  sumOfRecords,
} from "../../engine/matches/computer-record.ts";
import { seeDuel } from "../../engine/matches/duel.ts";
import { phaseOf } from "../../engine/matches/match.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { play } from "../../engine/rules/play.ts";
import { copyGame, statusFor } from "../../engine/rules/state.ts";
import { COMPUTER_LEVELS } from "../../engine/variants/duel/constants.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { deleteKeys } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { type Codec, count, plain, skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { loadGame, writeGame } from "../games/games.ts";
import { appendMoves } from "../games/moves.ts";
import type { MatchStore } from "./match-store.ts";
import { loadMatch } from "./matches.ts";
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

  async erase(tx, match, player) {
    await sharedStore.erase(tx, match, player);
    await resignEmptySeat(tx, match.id);
  },

  async merge(tx, match, from, into) {
    await sharedStore.merge(tx, match, from, into);
    await resignEmptySeat(tx, match.id);
  },
};

/** Nobody can move for an empty seat, so the other player wins without waiting. */
async function resignEmptySeat(tx: Transaction, id: string): Promise<void> {
  const match = await loadMatch(tx, id);
  if (!match || phaseOf(match, tx.now) !== "running") return;
  const seat = match.seats.findIndex(({ hasLeft }) => hasLeft);
  const before = seat >= 0 && await loadGame(tx, id);
  if (!before) return;
  const game = copyGame(before.game);
  const move = { verb: "end", seat } as const;
  if (play(game, move, tx.now).kind === "refused") return;
  // `saveGame` depends on this file, so this does what it would do for a duel.
  const moves = [{ move, elapsedMs: game.elapsedMs }];
  const saved = appendMoves(
    tx,
    { ...before, game },
    moves,
    before.game.elapsedMs,
  );
  writeGame(tx, saved, before);
  await duelStore.record(tx, match, saved, { kind: "ended" });
}

export const duelsData: PlayerData = {
  erase: (transact, player) => deleteKeys(transact, [keys.duels(player)]),
  merge: (transact, from, into) =>
    transact(async (tx) => {
      const theirs = await tx.get(keys.duels(from), recordCodec);
      tx.delete(keys.duels(from));
      if (theirs) await addToRecord(tx, into, theirs);
    }),
};
