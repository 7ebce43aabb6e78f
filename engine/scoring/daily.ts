import { type Cell, cellCount } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { Random } from "../random.ts";
import { deal } from "../rules/deal.ts";
import type { Game } from "../rules/game.ts";
import { classicOptions, type Options } from "../rules/options.ts";
import type { Budget, Work } from "../work.ts";

export const DAY_MS = 86_400_000;

export type DailyBoard = { readonly layout: Layout; readonly start: Cell };

const DAILY = classicOptions("intermediate", { noGuess: true });

export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

export function dailyOptions(day: number, start: Cell): Options {
  return { ...DAILY, origin: "daily", day, start };
}

export function* dealDaily(
  random: Random,
  budget: Budget,
): Work<DailyBoard | undefined> {
  const start = random(cellCount(DAILY));
  const layout = yield* deal(DAILY, start, random, budget);
  return layout && { layout, start };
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
