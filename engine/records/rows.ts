// What the hall of fame shows of one player in one table.
import { weekdayOf } from "../daily/dates.ts";
import { DAY_MS, dayOf } from "../rules/days.ts";
import type { Table } from "../rules/game.ts";
import { isScored } from "../variants/variants.ts";
import { beats, type Performance, type Played } from "./ranking.ts";

export const PERIODS = ["day", "week", "all"] as const;
export type Period = typeof PERIODS[number];

const SHORT_PERIODS = ["day", "week"] as const;
type ShortPeriod = typeof SHORT_PERIODS[number];

/** This many rows at the top of a table never expire. */
export const PERMANENT_RANKS = 1000;

/** The fastest people reach about 12 3BV a second, on the smallest boards. */
export const MAX_HUMAN_BBBV_PER_SECOND = 15;
export const MIN_HUMAN_MS = 500;

export type Row = Played & {
  readonly name: string;
  /** When it expires, if its player has come only once. */
  readonly leavesAt?: number;
  /** It is in the top ranks, and so does not expire. */
  readonly isHeld?: true;
};

/** A player's row for all time, and their bests of a day and a week. */
export type PlayerRows = Row & Partial<Readonly<Record<ShortPeriod, Played>>>;

/** How a game compares with its player's row. A `listed` game is that row. */
export type RowStanding = "listed" | "better" | "outdone" | "barred";

export function standingOf(
  table: Table,
  played: Played,
  row?: Played,
): RowStanding {
  if (row?.game === played.game) return "listed";
  return beats(table, played, row) ? "better" : "outdone";
}

/** The UTC day or week that holds a time. A week begins on Monday. */
export function spanOf(
  period: ShortPeriod,
  time: number,
): { from: number; until: number } {
  const day = dayOf(time);
  const [first, days] = period === "day" ? [day, 1] : [day - weekdayOf(day), 7];
  return { from: first * DAY_MS, until: (first + days) * DAY_MS };
}

/** Makes a result the player's best of its day and of its week, unless they have a better one. */
export function withPeriodBests(
  table: Table,
  playerRows: PlayerRows,
  played: Played,
): PlayerRows {
  let after = playerRows;
  for (const period of SHORT_PERIODS) {
    const held = playerRows[period];
    const ahead = held
      ? spanOf(period, played.endedAt).from - spanOf(period, held.endedAt).from
      : 1;
    if (ahead > 0 || (ahead === 0 && beats(table, played, held))) {
      after = { ...after, [period]: played };
    }
  }
  return after;
}

/**
 * Whether a win, or an expedition past its first board, was too fast for a
 * human.
 */
export function isTooFast(table: Table, performance: Performance): boolean {
  const { won, round = 1, score, bbbv, clicks = Infinity, elapsedMs } =
    performance;
  // A chord or a detector does the work of several clicks, and the first click
  // may be what starts the clock.
  const timed = Math.min(isScored(table) ? score : bbbv, clicks) - 1;
  return (won || round > 1) &&
    (elapsedMs < MIN_HUMAN_MS ||
      timed * 1000 > MAX_HUMAN_BBBV_PER_SECOND * elapsedMs);
}
