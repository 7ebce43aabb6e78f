// Time zones, by their IANA names.

/** By their names in lower case. Only real zones get in, so it stays small. */
const calendars = new Map<string, Intl.DateTimeFormat>();

function calendarOf(zone: string): Intl.DateTimeFormat {
  const key = zone.toLowerCase();
  const calendar = calendars.get(key) ??
    new Intl.DateTimeFormat("en", { timeZone: zone, dateStyle: "short" });
  calendars.set(key, calendar);
  return calendar;
}

export function isTimeZone(name: string): boolean {
  // `Intl` also takes offsets such as +05:30, which know no summer time.
  if (!/^[a-z][\w+/-]{1,63}$/i.test(name)) return false;
  try {
    // This refuses names such as PST, which `Intl` takes though IANA has none such.
    new Temporal.ZonedDateTime(0n, name);
    calendarOf(name);
    return true;
  } catch {
    return false;
  }
}

/** No day is longer, even where the clocks go back. */
const LONGEST_DAY_MS = 27 * 3_600_000;

/** The first millisecond of the day that it is at `now` in a zone. */
export function startOfDay(now: number, zone: string): number {
  const calendar = calendarOf(zone);
  const today = calendar.format(now);
  // A search, since a change of the clocks can move midnight or skip it.
  let [before, start] = [now - LONGEST_DAY_MS, now];
  while (start - before > 1) {
    const middle = Math.floor((before + start) / 2);
    if (calendar.format(middle) === today) start = middle;
    else before = middle;
  }
  return start;
}
