// How an ended game gets into the hall of fame.
import {
  type Played,
  playedOf,
  qualifies,
} from "../../engine/records/ranking.ts";
import {
  isTooFast,
  type PlayerRows,
  type RowStanding,
  standingOf,
  withPeriodBests,
} from "../../engine/records/rows.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { isScored } from "../../engine/variants/variants.ts";
import { loadPlayer } from "../accounts/players.ts";
import type { Transaction } from "../database/transaction.ts";
import { extendGameLife } from "../games/expiry.ts";
import type { SavedGame } from "../games/game-record.ts";
import {
  loadPlayerRows,
  rankingOf,
  replacePlayerRows,
  rowExpiry,
} from "./rows.ts";
import { keepTopRows } from "./top-rows.ts";

/** A game's place in the hall of fame, beside its player's present rows. */
type TableEntry = {
  readonly table: Table;
  readonly played: Played;
  readonly standing: RowStanding;
  readonly playerRows?: PlayerRows;
};

/** Absent for a game that cannot enter the hall of fame. */
export async function tableEntryOf(
  tx: Transaction,
  saved: SavedGame,
): Promise<TableEntry | undefined> {
  const [result, table] = [playedOf(saved.id, saved.game), tableOf(saved.game)];
  if (!result || !table || saved.isRemoved) return undefined;
  if (!qualifies(table, result)) return undefined;
  const played = saved.isFlagless && !isScored(table)
    ? { ...result, isFlagless: saved.isFlagless }
    : result;
  const [{ isBarred }, playerRows] = await Promise.all([
    loadPlayer(tx, saved.player),
    loadPlayerRows(tx, saved.player, table),
  ]);
  const standing = isBarred ? "barred" : standingOf(table, played, playerRows);
  return { table, played, playerRows, standing };
}

/**
 * Gives a game its player's row, if it is their best and they give a name;
 * entered again, it only changes the name. Any other game may be their best of
 * the day or the week, under the name on their row. The caller writes the game
 * that is returned.
 */
export async function enterHallOfFame(
  tx: Transaction,
  saved: SavedGame,
  name?: string,
): Promise<SavedGame> {
  const entry = await tableEntryOf(tx, saved);
  if (!entry || entry.standing === "barred") return saved;
  const { table, played, playerRows: old, standing } = entry;
  if (name === undefined || standing === "outdone") {
    const playerRows = old && withPeriodBests(table, old, played);
    if (playerRows !== old) {
      replacePlayerRows(tx, saved.player, table, old, playerRows);
    }
    return saved;
  }

  const { leavesAt } = await loadPlayer(tx, saved.player);
  const { day, week, isHeld } = old ?? {};
  const row = { ...played, name, day, week, leavesAt, isHeld };
  replacePlayerRows(
    tx,
    saved.player,
    table,
    old,
    withPeriodBests(table, row, played),
  );
  const ranking = rankingOf(table, "all", played);
  tx.afterCommit.push((transact) => keepTopRows(transact, ranking));
  return await extendGameLife(tx, saved, rowExpiry(row));
}

/**
 * Enters a game as it ends. If that would cost its player their rank, they are
 * asked first.
 */
export async function enterAutomatically(
  tx: Transaction,
  saved: SavedGame,
  name?: string,
): Promise<SavedGame> {
  const entry = await tableEntryOf(tx, saved);
  const mustAsk = entry && !isScored(entry.table) && costsRank(entry);
  return mustAsk ? saved : await enterHallOfFame(tx, saved, name);
}

/** Whether entering it would move its player's row to the too-fast section. */
export function costsRank({ table, played, playerRows }: TableEntry): boolean {
  return playerRows !== undefined && isTooFast(table, played) &&
    !isTooFast(table, playerRows);
}
