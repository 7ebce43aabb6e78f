import type { Cell } from "../board/grid.ts";
import { dayOf } from "../rules/days.ts";
import type { Game, Options } from "../rules/game.ts";
import { classicOptions } from "../variants/options.ts";

export const DAILY = classicOptions("intermediate", { deal: "no-guess" });

export function dailyOptions(day: number, start: Cell): Options {
  return {
    ...DAILY,
    source: { kind: "daily", day, start },
    secretUntil: { day },
  };
}

/**
 * Whether a game's layout must be kept from everyone else: while it runs, and
 * while others may still have to play the same board.
 */
export function isSecret(
  { result, options: { secretUntil: { day } } }: Game,
  now: number,
): boolean {
  return !result || (day !== undefined && dayOf(now) <= day);
}
