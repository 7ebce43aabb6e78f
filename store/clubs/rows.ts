// What a club stores about each member, apart from the club's own record. A few
// ranges then hold all that its page shows, however many members it has.
import { z } from "zod";
import { CLUB_LIFE_DAYS } from "../../engine/clubs/club.ts";
import { BEST_TABLES, type DayOutcome } from "../../engine/clubs/results.ts";
import { TRIES } from "../../engine/daily/daily.ts";
import { TRY_RESULTS } from "../../engine/daily/day.ts";
import { DAY_MS, dayOf } from "../../engine/rules/days.ts";
import type { Table } from "../../engine/rules/game.ts";
import { dayNumber } from "../daily/record.ts";
import type { Key } from "../database/backend.ts";
import { idCodec } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import {
  type Codec,
  count,
  mapDense,
  ms,
  plain,
  positional,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";

const RENEWED_EVERY_DAYS = 30;

/**
 * Rows outlast their club by up to a month, so they need renewing only that
 * often, and can be written without reading the club.
 */
export function memberRowExpiry(day: number): number {
  const period = Math.floor(day / RENEWED_EVERY_DAYS);
  return ((period + 1) * RENEWED_EVERY_DAYS + CLUB_LIFE_DAYS) * DAY_MS;
}

export const nameCodec: Codec<string> = plain(z.string());
export const bestCodec: Codec<number> = plain(ms);

const outcomeFields = positional({
  day: dayNumber,
  tries: count.min(1).max(TRIES),
  result: z.enum(TRY_RESULTS),
  elapsedMs: ms,
  wasPaused: z.boolean(),
});

export const outcomesCodec: Codec<readonly DayOutcome[]> = {
  format: 1,
  encode: (outcomes) => mapDense(outcomes, outcomeFields.toList),
  decode: (data) =>
    z.array(z.unknown()).parse(data).map(outcomeFields.fromList),
};

/** One player in one club. */
export type Membership = { readonly club: string; readonly player: string };

function setRow<T>(tx: Transaction, key: Key, codec: Codec<T>, value: T): void {
  tx.set(key, codec, value, memberRowExpiry(dayOf(tx.now)));
}

export function nameKey({ club, player }: Membership): Key {
  return [...keys.clubNames(club), player];
}

export function writeName(
  tx: Transaction,
  membership: Membership,
  name?: string,
): void {
  if (name === undefined) tx.delete(nameKey(membership));
  else setRow(tx, nameKey(membership), nameCodec, name);
}

export function writeJoined(
  tx: Transaction,
  { club, player }: Membership,
): void {
  setRow(tx, [...keys.joined(player), club], idCodec, club);
}

export function writeOutcomes(
  tx: Transaction,
  { club, player }: Membership,
  outcomes: readonly DayOutcome[],
): void {
  setRow(tx, [...keys.clubDays(club), player], outcomesCodec, outcomes);
}

export function writeBest(
  tx: Transaction,
  { club, player }: Membership,
  table: Table,
  elapsedMs: number,
): void {
  setRow(tx, [...keys.clubBests(club), player, table], bestCodec, elapsedMs);
}

export function deleteRows(tx: Transaction, membership: Membership): void {
  const { club, player } = membership;
  tx.delete(nameKey(membership));
  tx.delete([...keys.joined(player), club]);
  tx.delete([...keys.clubDays(club), player]);
  for (const table of BEST_TABLES) {
    tx.delete([...keys.clubBests(club), player, table]);
  }
}

/** Outcomes are left to expire, since no table looks back so far. */
export async function renewRows(
  tx: Transaction,
  club: string,
  members: readonly string[],
): Promise<void> {
  const [names, bests] = await Promise.all([
    tx.listReadable(keys.clubNames(club), nameCodec),
    tx.listReadable(keys.clubBests(club), bestCodec),
  ]);
  for (const { key, value } of names) setRow(tx, key, nameCodec, value);
  for (const { key, value } of bests) setRow(tx, key, bestCodec, value);
  for (const player of members) writeJoined(tx, { club, player });
}
