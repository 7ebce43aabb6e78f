// How an ended game gets into the hall of fame.

import {
  isTooFast,
  type Places,
  type Standing,
  standingOf,
  withLatest,
} from "../../engine/records/places.ts";
import {
  type Played,
  playedOf,
  qualifies,
} from "../../engine/records/ranking.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { isScored } from "../../engine/variants/variants.ts";
import { loadPlayer } from "../accounts/players.ts";
import type { Transaction } from "../database/transaction.ts";
import { kept } from "../games/expiry.ts";
import type { SavedGame } from "../games/game-record.ts";
import { lifeOf, loadPlaces, rankingOf, writePlaces } from "./rows.ts";
import { holdTheTop } from "./top-rows.ts";

/** A game's place in the hall of fame, beside its player's present rows. */
export type TableEntry = {
  readonly table: Table;
  readonly played: Played;
  readonly standing: Standing;
  readonly places?: Places;
};

/** Absent for a game that cannot enter the hall of fame. */
export async function entryOf(
  tx: Transaction,
  saved: SavedGame,
): Promise<TableEntry | undefined> {
  const [result, table] = [playedOf(saved.id, saved.game), tableOf(saved.game)];
  if (!result || !table || saved.isRemoved) return undefined;
  if (!qualifies(table, result)) return undefined;
  const played = saved.isFlagless && !isScored(table)
    ? { ...result, isFlagless: saved.isFlagless }
    : result;
  const [{ isBarred }, places] = await Promise.all([
    loadPlayer(tx, saved.player),
    loadPlaces(tx, saved.player, table),
  ]);
  const standing = isBarred ? "barred" : standingOf(table, played, places);
  return { table, played, places, standing };
}

/**
 * Gives a game its player's row, if it is their best and they give a name;
 * entered again, it only changes the name. Any other game may be their best of
 * the day or the week, under the name on their row. The caller writes the game
 * that is returned.
 */
export async function enter(
  tx: Transaction,
  saved: SavedGame,
  name?: string,
): Promise<SavedGame> {
  const entry = await entryOf(tx, saved);
  if (!entry || entry.standing === "barred") return saved;
  const { table, played, places: old, standing } = entry;
  if (name === undefined || standing === "outdone") {
    const places = old && withLatest(table, old, played);
    if (places !== old) writePlaces(tx, saved.player, table, old, places);
    return saved;
  }

  const { leavesAt } = await loadPlayer(tx, saved.player);
  const { day, week, isHeld } = old ?? {};
  const row = { ...played, name, day, week, leavesAt, isHeld };
  writePlaces(tx, saved.player, table, old, withLatest(table, row, played));
  const ranking = rankingOf(table, "all", played);
  tx.afterwards.push((transact) => holdTheTop(transact, ranking));
  return await kept(tx, saved, lifeOf(row));
}

/**
 * Enters a game as it ends. If that would cost its player their rank, they are
 * asked first.
 */
export async function enterUnasked(
  tx: Transaction,
  saved: SavedGame,
  name?: string,
): Promise<SavedGame> {
  const entry = await entryOf(tx, saved);
  const mustAsk = entry && !isScored(entry.table) && costsRank(entry);
  return mustAsk ? saved : await enter(tx, saved, name);
}

/** Whether entering it would move its player's row to the too-fast section. */
export function costsRank({ table, played, places }: TableEntry): boolean {
  return places !== undefined && isTooFast(table, played) &&
    !isTooFast(table, places);
}
