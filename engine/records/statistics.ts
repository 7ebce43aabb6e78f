import { dayOf } from "../rules/days.ts";
import type { Table } from "../rules/game.ts";
import { isScored } from "../variants/variants.ts";
import {
  beats,
  better,
  efficiencyOf,
  type Performance,
  type Played,
  qualifies,
  rateOf,
} from "./ranking.ts";

/** How many of the latest results are kept, which bounds a record's size. */
export const KEPT_RESULTS = 100;

/** One player's record in one table. */
export type Statistics = {
  readonly games: number;
  readonly wins: number;
  /** The losses that were left, and not played out. */
  readonly abandoned: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly best?: Played;
  readonly bestRate?: Played;
  readonly bestEfficiency?: Played;
  /** The latest winning times in ms, or scores, oldest first. */
  readonly results: readonly number[];
  /** The latest games, oldest first: `w` for a win and `l` for a loss. */
  readonly outcomes: string;
  /** When the last game was counted. */
  readonly countedAt: number;
  /** The last UTC day on which a game was counted. */
  readonly lastDay: DayCount;
};

export type DayCount = {
  readonly day: number;
  readonly games: number;
  readonly wins: number;
};

export const NO_STATISTICS: Statistics = {
  games: 0,
  wins: 0,
  abandoned: 0,
  streak: 0,
  bestStreak: 0,
  results: [],
  outcomes: "",
  countedAt: 0,
  lastDay: { day: 0, games: 0, wins: 0 },
};

export function countedOn({ lastDay }: Statistics, day: number): DayCount {
  return lastDay.day === day ? lastDay : { day, games: 0, wins: 0 };
}

function withOutcome(
  before: Statistics,
  { won, endedAt }: Pick<Played, "won" | "endedAt">,
  isAbandoned: boolean,
): Statistics {
  const streak = won ? before.streak + 1 : 0;
  const { day, games, wins } = countedOn(before, dayOf(endedAt));
  return {
    ...before,
    games: before.games + 1,
    wins: before.wins + Number(won),
    abandoned: before.abandoned + Number(isAbandoned),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    outcomes: (before.outcomes + (won ? "w" : "l")).slice(-KEPT_RESULTS),
    countedAt: Math.max(before.countedAt, endedAt),
    lastDay: day < before.lastDay.day
      ? before.lastDay
      : { day, games: games + 1, wins: wins + Number(won) },
  };
}

/** Counts a game as abandoned, though it has not ended. */
export function withAbandonedGame(before: Statistics, now: number): Statistics {
  return withOutcome(before, { won: false, endedAt: now }, true);
}

export function withEndedGame(
  before: Statistics,
  table: Table,
  played: Played,
  isAbandoned = false,
): Statistics {
  const results = qualifies(table, played)
    ? [...before.results, resultOf(table, played)]
    : before.results;
  return {
    ...withBests(withOutcome(before, played, isAbandoned), table, played),
    results: results.slice(-KEPT_RESULTS),
  };
}

/**
 * Counts a game that was counted as abandoned, and has ended after all. The
 * streak stays as it is: otherwise a player could begin many games and finish
 * only the good ones.
 */
export function withAbandonedGameEnded(
  before: Statistics,
  table: Table,
  played: Played,
  { isAbandoned, countedAbandonedAt }: {
    isAbandoned: boolean;
    countedAbandonedAt: number;
  },
): Statistics {
  const { games, abandoned, outcomes, lastDay } = before;
  const sameDay = Number(lastDay.day === dayOf(countedAbandonedAt));
  const without = {
    ...before,
    games: Math.max(0, games - 1),
    abandoned: Math.max(0, abandoned - 1),
    outcomes: outcomes.replace(/l(?=w*$)/, ""),
    lastDay: { ...lastDay, games: Math.max(0, lastDay.games - sameDay) },
  };
  const { streak, bestStreak } = before;
  return {
    ...withEndedGame(without, table, played, isAbandoned),
    streak,
    bestStreak,
  };
}

/** Replaces each of the three bests that a result beats. */
export function withBests(
  before: Statistics,
  table: Table,
  played: Played,
): Statistics {
  const higher = (by: typeof rateOf, held?: Played): Played | undefined =>
    played.won && !isScored(table) && by(played) > (held ? by(held) : 0)
      ? played
      : held;
  return {
    ...before,
    best: better(table, before.best, played),
    bestRate: higher(rateOf, before.bestRate),
    bestEfficiency: higher(efficiencyOf, before.bestEfficiency),
  };
}

export function bestsOf(statistics: Statistics): Played[] {
  const { best, bestRate, bestEfficiency } = statistics;
  return [best, bestRate, bestEfficiency].filter((each) => each !== undefined);
}

/** What a table ranks by: a score, or a time in ms. */
export function resultOf(table: Table, performance: Performance): number {
  return isScored(table) ? performance.score : performance.elapsedMs;
}

/** By how much a result betters the best before it: in points, or in ms. */
export function gainOver(
  before: Statistics,
  table: Table,
  played: Played,
): number | undefined {
  if (!before.best || !beats(table, played, before.best)) return undefined;
  return Math.abs(resultOf(table, played) - resultOf(table, before.best));
}

export function median(values: readonly number[]): number | undefined {
  if (values.length === 0) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** The mean of the last `count` values, once there are that many. */
export function meanOfLast(
  values: readonly number[],
  count: number,
): number | undefined {
  if (values.length < count) return undefined;
  return values.slice(-count).reduce((sum, value) => sum + value) / count;
}
