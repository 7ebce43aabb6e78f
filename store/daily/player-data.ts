import { mergedRecord } from "../../engine/daily/record.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { deleteKeys } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { carryOverDailyGames } from "./carry-over.ts";
import {
  dailyRecordCodec,
  loadDailyRecord,
  writeDailyRecord,
} from "./record.ts";

export const dailyData: PlayerData = {
  erase: (transact, player) => deleteKeys(transact, [keys.dailyRecord(player)]),

  async beforeMerge(transact, from, into) {
    for (const each of [from, into]) await carryOverDailyGames(transact, each);
  },

  merge: (transact, from, into) =>
    transact(async (tx) => {
      const theirs = await tx.get(keys.dailyRecord(from), dailyRecordCodec);
      tx.delete(keys.dailyRecord(from));
      if (!theirs) return;
      const ours = await loadDailyRecord(tx, into);
      await writeDailyRecord(tx, into, mergedRecord(ours, theirs, tx.now));
    }),

  makePermanent: (transact, player) =>
    transact(async (tx) => {
      const key = keys.dailyRecord(player);
      const record = await tx.get(key, dailyRecordCodec);
      if (record) tx.set(key, dailyRecordCodec, record);
    }),
};
