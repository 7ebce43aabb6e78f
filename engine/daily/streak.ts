// The daily streak, worked out from the dates that were played.
import { DAY_MS, HOUR_MS } from "../rules/days.ts";
import { endOfDay, type LocalTime, todayAt } from "./dates.ts";
import {
  canStillBeEarned,
  type Day,
  dayResultOf,
  isEarned,
  triesLeft,
} from "./day.ts";

/** Dates in a row that were earned, up to `lastDay`, and the most there ever were. */
export type StreakRun = {
  readonly lastDay: number;
  readonly days: number;
  readonly best: number;
  /** When `lastDay` ended where it was played, if not at midnight UTC. */
  readonly endsAt?: number;
};

export const NO_RUN: StreakRun = { lastDay: 0, days: 0, best: 0 };

/** A streak of `days` that ended because of what happened on `day`. */
type StreakEnd = {
  readonly days: number;
  readonly day: number;
  readonly why: "missed" | "lost" | "helped" | "unfinished";
};

export type Streak = {
  readonly days: number;
  readonly best: number;
  /** The streak before, until a new one has reached its second day. */
  readonly ended?: StreakEnd;
};

/** A move east by this much crosses the date line, or nearly half the world. */
const DATE_LINE_SHIFT_MS = 12 * HOUR_MS;

function follows(run: StreakRun, { day, skipped = 0 }: Day): boolean {
  return day > run.lastDay && day - skipped <= run.lastDay + 1;
}

/** Adds a date to a run. Give dates in order: one that is not after `lastDay` is ignored. */
export function runAfter(run: StreakRun, day: Day): StreakRun {
  if (!isEarned(day) || day.day <= run.lastDay) return run;
  const days = follows(run, day) ? run.days + 1 : 1;
  const best = Math.max(run.best, days);
  return { lastDay: day.day, days, best, endsAt: day.endsAt };
}

/**
 * How many dates between a run and today were lost to a move east, and so do not
 * end it: the next date has not ended yet where the run was last played, or it
 * is the one date that a flight over the date line takes away.
 */
export function skippedSince(run: StreakRun, time: LocalTime): number {
  const { lastDay, endsAt = (lastDay + 1) * DAY_MS } = run;
  const gap = todayAt(time) - lastDay - 1;
  if (gap <= 0) return 0;
  const hasCrossed = gap === 1 &&
    endsAt - endOfDay(lastDay, time.zone) >= DATE_LINE_SHIFT_MS;
  return hasCrossed || time.now < endsAt + DAY_MS ? gap : 0;
}

/** Why a run has ended, unless it can still go on. */
function endOf(
  run: StreakRun,
  days: readonly Day[],
  time: LocalTime,
): StreakEnd | undefined {
  if (run.days === 0) return undefined;
  const today = todayAt(time);
  const next = days.find((day) =>
    day.endsAt !== undefined && follows(run, day)
  );
  if (!next) {
    const day = run.lastDay + 1;
    const isMissed = today > day + skippedSince(run, time);
    return isMissed ? { days: run.days, day, why: "missed" } : undefined;
  }
  if (canStillBeEarned(next, time.now, today)) return undefined;
  const result = dayResultOf(next);
  const isLost = result === "lost" && triesLeft(next) === 0;
  const why = result === "helped" || isLost ? result : "unfinished";
  return { days: run.days, day: next.day, why };
}

/** `start` is the run that led up to `days`. */
export function streakOf(
  start: StreakRun,
  days: readonly Day[],
  time: LocalTime,
): Streak {
  let [previous, run] = [NO_RUN, start];
  for (const day of days) {
    const after = runAfter(run, day);
    if (after !== run) [previous, run] = [run, after];
  }
  const { best } = run;
  const ended = endOf(run, days, time);
  if (ended) return { days: 0, best, ended };
  return run.days === 1
    ? { days: 1, best, ended: endOf(previous, days, time) }
    : { days: run.days, best };
}

export function mergedRun(ours: StreakRun, theirs: StreakRun): StreakRun {
  const [early, late] = [ours, theirs].sort((a, b) => a.lastDay - b.lastDay);
  const touches = early.lastDay >= late.lastDay - late.days;
  const days = touches
    ? Math.max(late.days, early.days + late.lastDay - early.lastDay)
    : late.days;
  return { ...late, days, best: Math.max(early.best, late.best, days) };
}
