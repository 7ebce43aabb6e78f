/** Numbers, plurals, lists and dates, as one language writes them. */
export type Format = {
  number(value: number): string;
  /** With exactly so many decimals. */
  fixed(value: number, decimals: 1 | 2 | 3): string;
  /** A share, in whole percent. */
  percent(share: number): string;
  /** A chance, which is never rounded to a certainty that it is not. */
  chance(chance: number): string;
  /** A number with the form of its noun: `{ one: "cell", other: "cells" }`. */
  counted(value: number, forms: PluralForms): string;
  list(items: readonly string[]): string;
  /** Each of these is in UTC unless it is given a zone. */
  date(time: number, zone?: string): string;
  dateAndTime(time: number, zone?: string): string;
  /** A time of day with the name of its zone, for a deadline that others share. */
  timeWithZone(time: number, zone?: string): string;
};

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & {
  other: string;
};

/** Making a formatter is slow, so one is kept for each zone that has been asked for. */
function timeFormat(
  locale: string,
  style: Intl.DateTimeFormatOptions,
): Format["date"] {
  const byZone = new Map<string, Intl.DateTimeFormat>();
  return (time, timeZone = "UTC") => {
    const key = timeZone.toLowerCase();
    const format = byZone.get(key) ??
      new Intl.DateTimeFormat(locale, { ...style, timeZone });
    byZone.set(key, format);
    return format.format(time);
  };
}

export function formatFor(locale: string): Format {
  const whole = new Intl.NumberFormat(locale);
  const withDecimals = (digits: number): Intl.NumberFormat =>
    new Intl.NumberFormat(locale, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  const fixed = { 1: withDecimals(1), 2: withDecimals(2), 3: withDecimals(3) };
  const percent = new Intl.NumberFormat(locale, { style: "percent" });
  const plurals = new Intl.PluralRules(locale);
  const list = new Intl.ListFormat(locale);
  // A true minus sign is as wide as a digit, and is spoken as "minus".
  const number = (value: number): string =>
    whole.format(value).replace("-", "−");
  return {
    number,
    fixed: (value, decimals) => fixed[decimals].format(value),
    percent: (share) => percent.format(share),
    chance(chance) {
      if (chance > 0 && chance < 0.01) return `<${percent.format(0.01)}`;
      if (chance < 1 && chance > 0.99) return `>${percent.format(0.99)}`;
      return percent.format(chance);
    },
    counted: (value, forms) =>
      `${number(value)} ${forms[plurals.select(value)] ?? forms.other}`,
    list: (items) => list.format(items),
    date: timeFormat(locale, { dateStyle: "medium" }),
    dateAndTime: timeFormat(locale, {
      dateStyle: "medium",
      timeStyle: "short",
      hourCycle: "h23",
    }),
    timeWithZone: timeFormat(locale, {
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
      timeZoneName: "short",
    }),
  };
}
