// Days are UTC, and counted from 1970.

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

/** A daily board still counts if it is finished this long after its day, though its mines are public by then. */
export const GRACE_HOURS = 1;

export function isBeforeDailyDeadline(day: number, time: number): boolean {
  return time < (day + 1) * DAY_MS + GRACE_HOURS * HOUR_MS;
}
