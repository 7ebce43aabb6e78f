// All that is kept of one player's daily games.
import { compareOrders } from "../records/ranking.ts";
import { dayOf, isInTime } from "../rules/days.ts";
import type { Game } from "../rules/game.ts";
import type { DailySource } from "../rules/source.ts";
import { KEPT_DAYS } from "./daily.ts";
import { endOfDay, type LocalTime, PAST_DAYS, todayAt } from "./dates.ts";
import {
  type Day,
  dayResultOf,
  endingOf,
  isEarned,
  lastTry,
  type Try,
} from "./day.ts";
import {
  mergedRun,
  NO_RUN,
  runAfter,
  skippedSince,
  type Streak,
  streakOf,
  type StreakRun,
} from "./streak.ts";

/** Of the dates that were played on the day: how many, and how many were earned. */
export type Totals = {
  readonly played: number;
  readonly cleared: number;
  readonly firstTry: number;
};

export type DailyRecord = {
  /** The latest dates that were played, oldest first. */
  readonly days: readonly Day[];
  /**
   * The streak and the totals of the older dates, which are no longer in
   * `days`.
   */
  readonly run: StreakRun;
  readonly totals: Totals;
};

export const NO_DAILY_RECORD: DailyRecord = {
  days: [],
  run: NO_RUN,
  totals: { played: 0, cleared: 0, firstTry: 0 },
};

export function dayIn({ days }: DailyRecord, day: number): Day | undefined {
  return days.find((each) => each.day === day);
}

export function streakIn(record: DailyRecord, time: LocalTime): Streak {
  const streak = streakOf(record.run, record.days, time);
  const isNews = streak.ended && streak.ended.day >= todayAt(time) - PAST_DAYS;
  return isNews ? streak : { days: streak.days, best: streak.best };
}

export function totalsIn({ days, totals }: DailyRecord): Totals {
  const played = days.filter(({ endsAt }) => endsAt !== undefined);
  return sumOf(totals, {
    played: played.length,
    cleared: played.filter(isEarned).length,
    firstTry: played.filter((day) => dayResultOf(day) === "first").length,
  });
}

function sumOf(one: Totals, other: Totals): Totals {
  return {
    played: one.played + other.played,
    cleared: one.cleared + other.cleared,
    firstTry: one.firstTry + other.firstTry,
  };
}

/** A future date can be played only by someone who began it and then travelled west. */
export function mayPlay(
  record: DailyRecord,
  day: number,
  today: number,
): boolean {
  if (day > today) return dayIn(record, day) !== undefined;
  return day >= today - PAST_DAYS;
}

function withDay(record: DailyRecord, day: Day): DailyRecord {
  const others = record.days.filter((each) => each.day !== day.day);
  return { ...record, days: [...others, day].sort((a, b) => a.day - b.day) };
}

/** Begins the next try at a date. Returns the new record, and the game's source without its start cell. */
export function beginTry(
  record: DailyRecord,
  { day, game }: { day: number; game: string },
  time: LocalTime,
): { record: DailyRecord; source: Omit<DailySource, "start"> } {
  const before = dayIn(record, day);
  const isToday = day === todayAt(time);
  const endsAt = isToday ? endOfDay(day, time.zone) : before?.endsAt;
  const tries = [...before?.tries ?? [], { game }];
  const skipped = before?.skipped ??
    (isToday && skippedBefore(record, day, time) || undefined);
  const counts = isInTime({ day, endsAt }, time.now);
  return {
    record: withDay(record, { day, endsAt, skipped, tries }),
    source: {
      kind: "daily",
      day,
      attempt: tries.length,
      endsAt: counts ? endsAt : undefined,
    },
  };
}

/** A date that was begun on the day was not skipped, however it went. */
function skippedBefore(
  { days, run: start }: DailyRecord,
  today: number,
  time: LocalTime,
): number {
  const played = days
    .filter(({ day, endsAt }) => day < today && endsAt !== undefined);
  const run = played.reduce(runAfter, start);
  const hasPlayedSince = played.some(({ day }) => day > run.lastDay);
  return hasPlayedSince ? 0 : skippedSince(run, time);
}

/** The record with a game as it now stands. */
export function withDailyGame(
  record: DailyRecord,
  id: string,
  game: Game,
  source: DailySource,
): DailyRecord {
  const { day, endsAt, attempt } = source;
  const own: Try = { game: id, ending: endingOf(game, source) };
  const present = dayIn(record, day);
  if (present?.tries.some((each) => each.game === id)) {
    const tries = present.tries.map((each) => each.game === id ? own : each);
    return withDay(record, { ...present, tries });
  }
  // The record lacks a game of an earlier release, and one that a merge dropped.
  return attempt === 1
    ? withBetterDay(record, { day, endsAt, tries: [own] })
    : record;
}

function withBetterDay(record: DailyRecord, day: Day): DailyRecord {
  const present = dayIn(record, day.day);
  const isBetter = !present || compareOrders(merit(day), merit(present)) > 0;
  return isBetter ? withDay(record, day) : record;
}

/**
 * Orders two results of one date, the higher being kept. Of two that were not
 * cleared, that is the one with more tries, so that a merge grants no extra try.
 */
function merit(day: Day): number[] {
  const { ending } = lastTry(day);
  const isWon = ending?.result === "won";
  return [
    Number(isEarned(day)),
    Number(isWon),
    isWon ? -day.tries.length : day.tries.length,
    Number(ending !== undefined),
  ];
}

export function isDayKept(day: number, now: number): boolean {
  return day + KEPT_DAYS > dayOf(now);
}

/** Adds the dates that no calendar shows any longer to the run and the totals. */
export function withoutOldDays(record: DailyRecord, now: number): DailyRecord {
  const old = record.days.filter(({ day }) => !isDayKept(day, now));
  return {
    days: record.days.slice(old.length),
    run: old.reduce(runAfter, record.run),
    totals: totalsIn({ ...record, days: old }),
  };
}

/** Two players' records as one. Of a date that both played, the better result stands. */
export function mergedRecord(
  ours: DailyRecord,
  theirs: DailyRecord,
  now: number,
): DailyRecord {
  const [one, other] = [ours, theirs].map((each) => withoutOldDays(each, now));
  return other.days.reduce(withBetterDay, {
    days: one.days,
    run: mergedRun(one.run, other.run),
    totals: sumOf(one.totals, other.totals),
  });
}
