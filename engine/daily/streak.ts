// The daily streak.
import { isBeforeDailyDeadline } from "../rules/days.ts";
import type { Game } from "../rules/game.ts";

/** Days in a row on which the daily board was cleared, up to `lastDay`. */
export type Streak = {
  readonly lastDay: number;
  readonly days: number;
  readonly best: number;
  /** While the day before `lastDay` is undecided: the streak that led up to it. */
  readonly earlier?: number;
};

export type StreakDays = Pick<Streak, "days" | "best">;

export const NO_STREAK: Streak = { lastDay: 0, days: 0, best: 0 };

/** Whether an ended game of a day's board adds that day to the streak. */
export function earnsDay({ helped, result }: Game, day: number): boolean {
  return result?.ending === "cleared" && !helped &&
    isBeforeDailyDeadline(day, result.endedAt);
}

export function streakAfter(
  streak: Streak,
  day: number,
  isEarned: boolean,
): Streak {
  const { lastDay, earlier, best } = streak;
  if (day > lastDay) {
    const carried = day === lastDay + 1 ? streak.days : 0;
    const days = isEarned ? carried + 1 : 0;
    const after = { lastDay: day, days, best: Math.max(best, days) };
    if (day === lastDay + 1) return after;
    return { ...after, earlier: day === lastDay + 2 ? streak.days : 0 };
  }
  if (day !== lastDay - 1 || earlier === undefined || !isEarned) return streak;
  // Yesterday's board was finished after today's.
  const joined = earlier + 1 + streak.days;
  return { lastDay, days: streak.days && joined, best: Math.max(best, joined) };
}

/** The streak that is still alive today. */
export function currentStreak(streak: Streak, today: number): number {
  return today <= streak.lastDay + 1 ? streak.days : 0;
}

export function mergedStreak(ours: Streak, theirs: Streak): Streak {
  const [early, late] = [ours, theirs].sort((a, b) => a.lastDay - b.lastDay);
  const touches = early.lastDay >= late.lastDay - late.days;
  const days = touches
    ? Math.max(
      late.days,
      early.days && early.days + late.lastDay - early.lastDay,
    )
    : late.days;
  return { ...late, days, best: Math.max(early.best, late.best, days) };
}
