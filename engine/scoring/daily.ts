import { dayOf } from "../rules/days.ts";
import type { Game } from "../rules/game.ts";
import { classicOptions, type Options } from "../rules/options.ts";

export const DAILY = classicOptions("intermediate", { noGuess: true });

export function dailyOptions(day: number): Options {
  return { ...DAILY, origin: "daily", day };
}

/**
 * Whether a game's layout must be kept from everyone else: while it runs, and
 * while others may still have to play the same board.
 */
export function isSecret(
  { result, options: { day } }: Game,
  now: number,
): boolean {
  return !result || (day !== undefined && dayOf(now) <= day);
}
