// Moves the records of a player who has joined another. Each commit writes
// something under the one and deletes it under the other, and the mark that
// calls for the merge goes last, so a merge that is cut off can be run again.
import {
  type DatedStatistics,
  mergedPlaces,
  mergedPlayer,
  mergedStatistics,
} from "../../engine/accounts/merge.ts";
import { isReturning } from "../../engine/accounts/player.ts";
import { RESULTS } from "../../engine/records/history.ts";
import { KEPT_RESULTS } from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import { batchesUnder, deleteUnder, idIn } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import {
  ignoringDamage,
  type Transact,
  type Transaction,
} from "../database/transaction.ts";
import {
  GAMES_AT_ONCE,
  handOver,
  loadGames,
  noteOwned,
} from "../games/games.ts";
import { mergeLearning } from "../learn/learning.ts";
import { moveSeats } from "../matches/seats.ts";
import { catchUp } from "../records/catch-up.ts";
import { historyOf } from "../records/history.ts";
import { leaveBehind } from "../records/leaving.ts";
import { loadPlaces, writePlaces } from "../records/rows.ts";
import { moveRecordings } from "../replays/recordings.ts";
import { linkOf, renewAccount } from "./accounts.ts";
import { deleteDamagedPlaces } from "./damaged.ts";
import {
  loadPlayer,
  loadStatistics,
  writePlayer,
  writeStatistics,
} from "./players.ts";
import { keepForGood, keepGames } from "./retention.ts";

/** Whether a merge would move anything of a player's. Showing a code leaves nothing. */
export async function hasRecords(
  tx: Transaction,
  id: string,
): Promise<boolean> {
  const { latest, merging } = await loadPlayer(tx, id);
  if (latest.length > 0 || merging) return true;
  const firsts = await Promise.all(
    [keys.owned, keys.statistics, keys.raced, keys.recordings]
      .map((list) => tx.entries({ prefix: list(id) }, 1)),
  );
  return firsts.flat().length > 0;
}

/** Of two records of a kind, a damaged one is dropped: the merge could never finish otherwise. */
export async function finishMerging(
  strictly: Transact,
  into: string,
): Promise<void> {
  const { merging = [] } = await strictly((tx) => loadPlayer(tx, into));
  const transact = ignoringDamage(strictly);
  for (const from of merging) {
    for (const player of [into, from]) {
      await deleteDamagedPlaces(transact, player);
      await catchUp(transact, player);
    }
    await shareTenure(transact, from, into);
    // Before the games move, each history can still date its own statistics.
    await mergeStatistics(transact, from, into);
    const owned = batchesUnder(transact, keys.owned(from), GAMES_AT_ONCE);
    for await (const entries of owned) {
      await transact((tx) => moveGames(tx, entries, from, into));
    }
    // What is left of these lists points to damaged games.
    for (const list of [keys.paused, keys.history]) {
      await deleteUnder(transact, list(from));
    }
    // Again, since a game that ended meanwhile counted under its old player.
    await mergeStatistics(transact, from, into);
    for (const table of TABLES) {
      await transact((tx) => mergeRows(tx, table, from, into));
    }
    await transact((tx) => mergeLearning(tx, from, into));
    await moveSeats(transact, from, into);
    await moveRecordings(transact, from, into);
    await transact((tx) => mergePlayers(tx, from, into));
  }
}

/** Both last for good if either does, or has now returned. Otherwise they share one date. */
async function shareTenure(
  transact: Transact,
  from: string,
  into: string,
): Promise<void> {
  const { ours, theirs, now } = await transact(async (tx) => ({
    ours: await loadPlayer(tx, into),
    theirs: await loadPlayer(tx, from),
    now: tx.now,
  }));
  if ([ours, theirs].some((each) => !each.leavesAt || isReturning(each, now))) {
    for (const player of [into, from]) await keepForGood(transact, player);
  } else {
    await keepGames(transact, from, {
      from: theirs.leavesAt,
      until: ours.leavesAt,
    });
  }
}

async function moveGames(
  tx: Transaction,
  owned: readonly Deno.KvEntry<unknown>[],
  from: string,
  into: string,
): Promise<void> {
  const games = await loadGames(tx, owned.map(({ key }) => idIn(key)));
  for (const { key, value } of owned) {
    const saved = games.find(({ id }) => id === idIn(key));
    if (saved?.player === from) handOver(tx, saved, into);
    else tx.delete(key);
    // A damaged game cannot move, but its new player must be able to erase it.
    if (!saved && await tx.has(keys.game(idIn(key)))) {
      noteOwned(tx, into, idIn(key), Object(value).expiresAt);
    }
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

async function mergeStatistics(
  transact: Transact,
  from: string,
  into: string,
): Promise<void> {
  for (const table of TABLES) {
    await transact(async (tx) => {
      const key = [...keys.statistics(from), table];
      const { games } = await loadStatistics(tx, from, table);
      if (tx.wasDamaged(key)) tx.delete(key);
      if (games === 0) return;
      const ours = await datedStatistics(tx, into, table);
      const theirs = await datedStatistics(tx, from, table);
      const merged = mergedStatistics(table, ours, theirs);
      await writeStatistics(tx, into, table, merged);
      tx.delete(key);
    });
  }
}

async function mergeRows(
  tx: Transaction,
  table: Table,
  from: string,
  into: string,
): Promise<void> {
  const places = await loadPlaces(tx, from, table);
  const { isBarred, leavesAt } = await loadPlayer(tx, into);
  if (!places && !isBarred) return;
  const ours = await loadPlaces(tx, into, table);
  if (places) writePlaces(tx, from, table, places, undefined);
  const merged = places && !isBarred
    ? { ...mergedPlaces(table, ours, places), leavesAt }
    : undefined;
  if (ours || merged) writePlaces(tx, into, table, ours, merged);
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
    await leaveBehind(tx, into, theirs.playing);
  }
  tx.delete(keys.player(from));
  await renewAccount(tx, into);
  // Its first browser may have been signed out, and now has nothing to reach.
  if (isSignedOut) tx.delete(keys.browser(from));
}
