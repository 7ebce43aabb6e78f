import { isoDate } from "../../engine/daily/dates.ts";
import type { DailyStanding } from "../../engine/daily/standing.ts";
import type { Comparison } from "../../engine/daily/times.ts";
import type { ClubDay } from "../clubs/mates.tsx";

/** What the daily page and a daily game's end panel show about one date. */
export type DailyFacts = DailyStanding & {
  readonly zone: string;
  readonly origin: string;
  /** Everyone's times, once a try has ended and somebody has cleared a board. */
  readonly times?: Comparison | "unreadable";
  /** The player's clubs on that date. Absent where the page is to fetch them. */
  readonly clubs?: readonly ClubDay[];
};

export function pathOfDay(day: number, today: number): string {
  return day === today ? "/daily" : `/daily?date=${isoDate(day)}`;
}
