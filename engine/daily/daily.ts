import type { Options } from "../rules/game.ts";
import type { DailySource } from "../rules/source.ts";
import { classicOptions } from "../variants/options.ts";
import { PAST_DAYS } from "./dates.ts";

export const DAILY = classicOptions("intermediate", { deal: "no-guess" });

/** A date has this many boards. Whoever loses one may try the next. */
export const TRIES = 3;

/**
 * What is stored about a date is kept for this many days from its start in UTC:
 * until it is more than `PAST_DAYS` ago in every zone.
 */
export const KEPT_DAYS = PAST_DAYS + 2;

export function dailyOptions(source: DailySource): Options {
  return { ...DAILY, source, secretUntil: { day: source.day } };
}
