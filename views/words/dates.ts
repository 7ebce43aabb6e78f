import { DAY_MS } from "../../engine/rules/days.ts";

type DayFormat = (day: number) => string;

/** The parts of a calendar as one language writes them, each from a date's number. */
export function calendarWordsFor(
  locale: string,
): Record<"shortDate" | "month" | "weekday", DayFormat> {
  const inStyle = (style: Intl.DateTimeFormatOptions): DayFormat => {
    const dates = new Intl.DateTimeFormat(locale, {
      ...style,
      timeZone: "UTC",
    });
    return (day) => dates.format(day * DAY_MS);
  };
  return {
    shortDate: inStyle({ month: "short", day: "numeric" }),
    month: inStyle({ month: "long", year: "numeric" }),
    weekday: inStyle({ weekday: "narrow" }),
  };
}
