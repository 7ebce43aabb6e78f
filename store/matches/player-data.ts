// A player's seats in matches.
import type { Match } from "../../engine/matches/match.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { allRecords, batchesUnder, idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { storeOf } from "./kinds.ts";
import { matchCodec } from "./match-record.ts";
import { loadMatch, writeMatch } from "./matches.ts";

export const matchesData: PlayerData = {
  askBeforeMergePrefix: keys.seats,

  erase: (transact, player) =>
    forEachMatch(
      transact,
      player,
      (tx, match) => storeOf(match).erase(tx, match, player),
    ),

  merge: (transact, from, into) =>
    forEachMatch(
      transact,
      from,
      (tx, match) => storeOf(match).merge(tx, match, from, into),
    ),

  names: {
    async *all(transact) {
      const [kind] = keys.match("");
      for await (const { value } of allRecords(transact, kind, matchCodec)) {
        yield* value.seats;
      }
    },
    async remove(transact, player, isRemoved) {
      await forEachMatch(transact, player, (tx, match) => {
        const seats = match.seats.map((seat) =>
          seat.player === player && isRemoved(seat.name)
            ? { ...seat, name: undefined }
            : seat
        );
        writeMatch(tx, { ...match, seats }, match);
      });
      return 0;
    },
  },
};

/** Changes each of a player's matches, one match a commit. */
async function forEachMatch(
  transact: Transact,
  player: string,
  change: (tx: Transaction, match: Match) => void | Promise<void>,
): Promise<void> {
  for await (const entries of batchesUnder(transact, keys.seats(player), 100)) {
    for (const { key } of entries) {
      await transact(async (tx) => {
        const match = await loadMatch(tx, idOfKey(key)).catch(skipIfDamaged);
        if (match) await change(tx, match);
        else tx.delete(key);
      });
    }
  }
}
