import { RESULTS } from "../../engine/records/history.ts";
import {
  type DatedStatistics,
  mergedPlayerRows,
  mergedStatistics,
} from "../../engine/records/merge.ts";
import { KEPT_RESULTS } from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { loadPlayer } from "../accounts/players.ts";
import {
  batchesUnder,
  deleteKeys,
  deleteUnder,
  idOfKey,
  idsUnder,
} from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { backfillHistory } from "./backfill.ts";
import { historyOf } from "./history.ts";
import { loadPlayerRows, playerRowsCodec, replacePlayerRows } from "./rows.ts";
import {
  loadStatistics,
  writeStatistics,
  writeStatisticsUntil,
} from "./statistics.ts";

export const recordsData: PlayerData = {
  askBeforeMergePrefix: keys.statistics,
  beforeErase: deleteDamagedRows,

  async erase(transact, player) {
    for (const table of TABLES) {
      await transact(async (tx) => {
        const playerRows = await loadPlayerRows(tx, player, table);
        if (playerRows) {
          replacePlayerRows(tx, player, table, playerRows, undefined);
        }
      });
    }
    await deleteLists(transact, player);
  },

  async beforeMerge(transact, from, into) {
    for (const player of [into, from]) {
      await deleteDamagedRows(transact, player);
      await backfillHistory(transact, player);
    }
    // Results are dated by their player's history, which moves with the games.
    await mergeStatistics(transact, from, into);
  },

  async merge(transact, from, into) {
    // Again, since a game that ended meanwhile counted under its old player.
    await mergeStatistics(transact, from, into);
    // Whatever is still in their lists is damaged, or points to a damaged game.
    await deleteLists(transact, from);
    for (const table of TABLES) {
      await transact((tx) => mergeRows(tx, table, from, into));
    }
  },

  async makePermanent(transact, player) {
    for (const table of TABLES) {
      await transact(async (tx) => {
        const statistics = await loadStatistics(tx, player, table);
        if (statistics.games > 0) {
          writeStatisticsUntil(tx, player, table, statistics);
        }
        const playerRows = await loadPlayerRows(tx, player, table);
        if (!playerRows) return;
        const { leavesAt: _date, isHeld: _isHeld, ...permanent } = playerRows;
        replacePlayerRows(tx, player, table, playerRows, permanent);
      });
    }
  },
};

async function deleteLists(transact: Transact, player: string): Promise<void> {
  await deleteUnder(transact, keys.history(player));
  await deleteUnder(transact, keys.statistics(player));
}

/** Where a player's copy of their rows is damaged, finds the rows by their games. */
async function deleteDamagedRows(
  transact: Transact,
  player: string,
): Promise<void> {
  for (const table of TABLES) {
    const copy = keys.best(player, table);
    if (!await transact((tx) => tx.isDamaged(copy, playerRowsCodec))) continue;
    const owned = idsUnder(transact, keys.owned(player), 500);
    const games = new Set((await Array.fromAsync(owned)).flat());
    for (const prefix of [keys.rows(table), keys.rankings(table)]) {
      for await (const rows of batchesUnder(transact, prefix, 500)) {
        const own = rows.filter(({ key }) => games.has(idOfKey(key)));
        await deleteKeys(transact, own.map(({ key }) => key));
      }
    }
    await deleteKeys(transact, [copy]);
  }
}

async function mergeStatistics(
  transact: Transact,
  from: string,
  into: string,
): Promise<void> {
  for (const table of TABLES) {
    await transact(async (tx) => {
      if ((await loadStatistics(tx, from, table)).games === 0) return;
      const ours = await datedStatistics(tx, into, table);
      const theirs = await datedStatistics(tx, from, table);
      const merged = mergedStatistics(table, ours, theirs);
      await writeStatistics(tx, into, table, merged);
      tx.delete([...keys.statistics(from), table]);
    });
  }
}

async function datedStatistics(
  tx: Transaction,
  player: string,
  table: Table,
): Promise<DatedStatistics> {
  // The latest wins may lie far behind the latest losses, so each list is read.
  const lists = await Promise.all(
    RESULTS.map((result) =>
      historyOf(tx, player, { table, result }, KEPT_RESULTS)
    ),
  );
  return {
    statistics: await loadStatistics(tx, player, table),
    games: lists.flat().sort((a, b) => a.order - b.order)
      .map(({ order, result }) => ({ date: -order, result })),
  };
}

async function mergeRows(
  tx: Transaction,
  table: Table,
  from: string,
  into: string,
): Promise<void> {
  const playerRows = await loadPlayerRows(tx, from, table);
  const { isBarred, leavesAt } = await loadPlayer(tx, into);
  if (!playerRows && !isBarred) return;
  const ours = await loadPlayerRows(tx, into, table);
  if (playerRows) replacePlayerRows(tx, from, table, playerRows, undefined);
  const merged = playerRows && !isBarred
    ? { ...mergedPlayerRows(table, ours, playerRows), leavesAt }
    : undefined;
  if (ours || merged) replacePlayerRows(tx, into, table, ours, merged);
}
