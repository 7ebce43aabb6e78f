// Dates as players have them. A `day` is a date, counted from 1 January 1970.
import { DAY_MS } from "../rules/days.ts";

/** A moment, and the time zone of the player who is living it. */
export type LocalTime = { readonly now: number; readonly zone: string };

/** How many days back a daily board can still be played. */
export const PAST_DAYS = 60;

/** As in forms and markup: `2027-01-31`. */
export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The day that a text such as `2027-01-31` names, if there is such a date. */
export function dayOfIsoDate(text: string): number | undefined {
  const day = Date.parse(text) / DAY_MS;
  // `Date` also reads other forms, and takes 30 February for a day in March.
  return Number.isInteger(day) && isoDate(day) === text ? day : undefined;
}

export function todayAt({ now, zone }: LocalTime): number {
  const { year, month, day } = Temporal.Instant.fromEpochMilliseconds(now)
    .toZonedDateTimeISO(zone);
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** The first millisecond after a date, in a zone. */
export function endOfDay(day: number, zone: string): number {
  return Temporal.PlainDate.from(isoDate(day + 1)).toZonedDateTime(zone)
    .epochMilliseconds;
}

export function firstOfMonth(day: number): number {
  return day - new Date(day * DAY_MS).getUTCDate() + 1;
}

/** From 0 for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: number): number {
  return (day + 3) % 7;
}
