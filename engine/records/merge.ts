// Combines the statistics and the rows of two players who become one.
import type { Table } from "../rules/game.ts";
import { better } from "./ranking.ts";
import { type PlayerRows, withPeriodBests } from "./rows.ts";
import {
  bestsOf,
  countedOn,
  KEPT_RESULTS,
  type Statistics,
  withBests,
} from "./statistics.ts";

/** A player's statistics in one table, with the games of it that are still in their history. */
export type DatedStatistics = {
  readonly statistics: Statistics;
  /** Newest first. `result` is absent for a game that gave the table none. */
  readonly games: readonly {
    readonly date: number;
    readonly result?: number;
  }[];
};

type Dated<T> = { readonly value: T; readonly date: number };

/**
 * Pairs values (oldest first) with dates (newest first). Extra values get the
 * oldest date.
 */
function withDates<T>(
  values: readonly T[],
  dates: readonly number[],
  otherwise: number,
): Dated<T>[] {
  return values.map((value, i) => ({
    value,
    date: dates[values.length - 1 - i] ?? dates.at(-1) ?? otherwise,
  }));
}

function datedResults({ statistics, games }: DatedStatistics): Dated<number>[] {
  const dates = games.filter(({ result }) => result !== undefined)
    .map(({ date }) => date);
  return withDates(statistics.results, dates, statistics.countedAt);
}

function datedOutcomes(
  { statistics, games }: DatedStatistics,
): Dated<string>[] {
  // A streak may be longer than the outcomes that are kept.
  const outcomes = statistics.outcomes.padStart(statistics.streak, "w");
  const dates = games.map(({ date }) => date);
  return withDates([...outcomes], dates, statistics.countedAt);
}

function inOrderOfDate<T>(dated: Dated<T>[]): T[] {
  return dated.sort((a, b) => a.date - b.date).map(({ value }) => value);
}

function mergedStreaks(
  one: Statistics,
  other: Statistics,
  outcomes: string,
): Pick<Statistics, "streak" | "bestStreak"> {
  const runs = outcomes.split("l").map((wins) => wins.length);
  // The sums are limits, since a win in a game that was left is in no streak.
  const streak = Math.min(runs[runs.length - 1], one.streak + other.streak);
  const best = Math.min(Math.max(...runs), one.bestStreak + other.bestStreak);
  const isEveryGame = outcomes.length >= one.games + other.games;
  return {
    streak,
    bestStreak: isEveryGame
      ? best
      : Math.max(best, one.bestStreak, other.bestStreak),
  };
}

/** The counts add up. Results and streaks go by date, as if one player had played all the games. */
export function mergedStatistics(
  table: Table,
  ours: DatedStatistics,
  theirs: DatedStatistics,
): Statistics {
  const both = [theirs, ours]
    .sort((a, b) => a.statistics.countedAt - b.statistics.countedAt);
  const [early, late] = both.map(({ statistics }) => statistics);
  const outcomes = inOrderOfDate(both.flatMap(datedOutcomes)).join("");
  const day = Math.max(early.lastDay.day, late.lastDay.day);
  const [one, other] = [countedOn(early, day), countedOn(late, day)];
  const sum = {
    ...late,
    ...mergedStreaks(early, late, outcomes),
    games: early.games + late.games,
    wins: early.wins + late.wins,
    abandoned: early.abandoned + late.abandoned,
    results: inOrderOfDate(both.flatMap(datedResults)).slice(-KEPT_RESULTS),
    outcomes: outcomes.slice(-KEPT_RESULTS),
    lastDay: {
      day,
      games: one.games + other.games,
      wins: one.wins + other.wins,
    },
  };
  return bestsOf(early)
    .reduce<Statistics>((all, best) => withBests(all, table, best), sum);
}

/** Keeps the better row of each period, under the name on the all-time best. */
export function mergedPlayerRows(
  table: Table,
  ours: PlayerRows | undefined,
  theirs: PlayerRows,
): PlayerRows {
  return [ours?.day, ours?.week, theirs.day, theirs.week]
    .filter((played) => played !== undefined)
    .reduce<PlayerRows>(
      (playerRows, played) => withPeriodBests(table, playerRows, played),
      better(table, ours, theirs) ?? theirs,
    );
}
