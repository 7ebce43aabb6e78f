// How a player stands with one date, for the pages that show it.
import { endOfDay, type LocalTime, todayAt } from "./dates.ts";
import { canStillBeEarned, closesAt, type Day } from "./day.ts";
import { type DailyRecord, dayIn, streakIn } from "./record.ts";
import type { Streak } from "./streak.ts";

export type DailyStanding = {
  readonly day: number;
  readonly today: number;
  /** Absent until the date is begun. */
  readonly played?: Day;
  /** Clearing a board of this date would still add to the streak. */
  readonly counts: boolean;
  readonly streak: Streak;
  /** An earlier date that can still be earned, usually yesterday. */
  readonly openYesterday?: Day;
  readonly now: number;
  readonly nextBoardAt: number;
  /** When some of this stops being true, if the player does nothing. */
  readonly changesAt: number;
};

export function standingAt(
  record: DailyRecord,
  time: LocalTime,
  day = todayAt(time),
): DailyStanding {
  const { now, zone } = time;
  const today = todayAt(time);
  const played = dayIn(record, day);
  const openYesterday = record.days
    .find((each) => each.day < today && canStillBeEarned(each, now, today));
  const nextBoardAt = endOfDay(today, zone);
  const closing = openYesterday && closesAt(openYesterday);
  return {
    day,
    today,
    played,
    counts: played ? canStillBeEarned(played, now, today) : day === today,
    streak: streakIn(record, time),
    openYesterday,
    now,
    nextBoardAt,
    changesAt: Math.min(nextBoardAt, closing ?? Infinity),
  };
}
