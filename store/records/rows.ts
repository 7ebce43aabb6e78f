// The rows of the hall of fame. KV keeps keys in order, so a ranking's top is
// the first keys under its prefix.
import { z } from "zod";
import { beats, type Played, rankOrder } from "../../engine/records/ranking.ts";
import {
  isTooFast,
  type Period,
  PERIODS,
  type PlayerRows,
  type Row,
  spanOf,
} from "../../engine/records/rows.ts";
import type { Table } from "../../engine/rules/game.ts";
import type { Key } from "../database/backend.ts";
import { keys } from "../database/keys.ts";
import { type Codec, ms, plain } from "../database/record.ts";
import type { Found, Transaction } from "../database/transaction.ts";
import { playedSchema } from "./played.ts";

/** One list in the hall of fame. */
export type Ranking = {
  readonly table: Table;
  readonly period: Period;
  /** The separate section for results that are too fast for a human. */
  readonly isFast: boolean;
};

const rowSchema = playedSchema.extend({
  name: z.string(),
  leavesAt: ms.optional(),
  isHeld: z.literal(true).optional(),
});

export const rowCodec: Codec<Row> = plain(rowSchema);

export const playerRowsCodec: Codec<PlayerRows> = plain(rowSchema.extend({
  day: playedSchema.optional(),
  week: playedSchema.optional(),
}));

export function rankingOf(table: Table, period: Period, row: Played): Ranking {
  return { table, period, isFast: isTooFast(table, row) };
}

function prefixOf(
  { table, period, isFast }: Ranking,
  time: number,
): Key {
  if (period === "all" && !isFast) return keys.rows(table);
  const from = period === "all" ? 0 : spanOf(period, time).from;
  return [...keys.rankings(table), period, from, isFast];
}

function rowKey(ranking: Ranking, row: Played): Key {
  const order = rankOrder(ranking.table, row);
  return [...prefixOf(ranking, row.endedAt), ...order, row.game];
}

/** The first rows of both sections, for today, this week or all time. */
export async function loadTopRows(
  tx: Transaction,
  table: Table,
  period: Period,
  top: number,
): Promise<{ rows: Row[]; fast: Row[] }> {
  const prefix = (isFast: boolean): Key =>
    prefixOf({ table, period, isFast }, tx.now);
  const rows: Row[] = [];
  const fast = await tx.list({ prefix: prefix(true) }, rowCodec, top);
  // Format 1 knew no sections, so the main one may hold rows of the other.
  for await (const found of tx.scan({ prefix: prefix(false) }, rowCodec, top)) {
    if (isTooFast(table, found.value)) fast.push(found.value);
    else if (rows.push(found.value) === top) break;
  }
  fast.sort((a, b) => beats(table, a, b) ? -1 : 1);
  return { rows, fast: fast.slice(0, top) };
}

/** The rank that a result has or would have in its section, if within `top`. */
export async function rankOf(
  tx: Transaction,
  table: Table,
  period: Period,
  played: Played,
  top: number,
): Promise<number | undefined> {
  const ranking = rankingOf(table, period, played);
  const prefix = prefixOf(ranking, played.endedAt);
  const ahead = { prefix, end: rowKey(ranking, played) };
  let rank = 1;
  for await (const { value } of tx.scan(ahead, rowCodec, top)) {
    if (isTooFast(table, value) === ranking.isFast && ++rank > top) return;
  }
  return rank;
}

/** A section's first rows for all time, as they are stored. */
export function firstRows(
  tx: Transaction,
  ranking: Ranking,
  count: number,
): Promise<Row[]> {
  return tx.list({ prefix: prefixOf(ranking, tx.now) }, rowCodec, count);
}

export function loadPlayerRows(
  tx: Transaction,
  player: string,
  table: Table,
): Promise<PlayerRows | undefined> {
  return tx.get(keys.best(player, table), playerRowsCodec);
}

export function rowExpiry({ isHeld, leavesAt }: Row): number | undefined {
  return isHeld ? undefined : leavesAt;
}

/** A player's row for today, this week or all time, if they have one. */
export function rowIn(
  playerRows: PlayerRows,
  period: Period,
  now: number,
): Row | undefined {
  const { day: _day, week: _week, ...row } = playerRows;
  if (period === "all") return row;
  const played = playerRows[period];
  const isPresent = played && spanOf(period, played.endedAt).until > now;
  return isPresent ? { ...played, name: row.name } : undefined;
}

type Listed = Found<Row> & { readonly expiresAt?: number };

function rowsOf(table: Table, playerRows: PlayerRows, now: number): Listed[] {
  return PERIODS.flatMap((period) => {
    const value = rowIn(playerRows, period, now);
    if (!value) return [];
    const expiresAt = period === "all"
      ? rowExpiry(value)
      : spanOf(period, value.endedAt).until;
    return {
      key: rowKey(rankingOf(table, period, value), value),
      value,
      expiresAt,
    };
  });
}

/** Replaces a player's rows in a table, or without `after` removes them. */
export function replacePlayerRows(
  tx: Transaction,
  player: string,
  table: Table,
  before: PlayerRows | undefined,
  after: PlayerRows | undefined,
): void {
  if (before) {
    // With 0 as the time, this includes expired rows that KV has yet to delete.
    for (const { key } of rowsOf(table, before, 0)) tx.delete(key);
    if (isTooFast(table, before)) {
      tx.delete(rowKey({ table, period: "all", isFast: false }, before));
    }
  }
  if (!after) return tx.delete(keys.best(player, table));
  tx.set(keys.best(player, table), playerRowsCodec, after, rowExpiry(after));
  for (const { key, value, expiresAt } of rowsOf(table, after, tx.now)) {
    tx.set(key, rowCodec, value, expiresAt);
  }
}
