// Days are UTC, and counted from 1970.

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

/** The last time zone is this far behind UTC. */
const LAST_ZONE_MS = 12 * HOUR_MS;
/** A daily board can still be cleared for this long after its player's midnight. */
const GRACE_MS = HOUR_MS;

/** When a date has ended in every time zone. Its daily boards are secret until then. */
export function endsEverywhereAt(day: number): number {
  return (day + 1) * DAY_MS + LAST_ZONE_MS;
}

/** For a player whose date ends at `endsAt`. No board counts once it is public. */
export function dailyDeadline(day: number, endsAt: number): number {
  return Math.min(endsAt + GRACE_MS, endsEverywhereAt(day));
}

/** Whether a daily board that is cleared at `time` counts for its date. */
export function isInTime(
  { day, endsAt }: { readonly day: number; readonly endsAt?: number },
  time: number,
): boolean {
  return endsAt !== undefined && time < dailyDeadline(day, endsAt);
}
