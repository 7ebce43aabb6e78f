import { earnsDay } from "../daily/streak.ts";
import type { Game, Options, Table } from "../rules/game.ts";
import { dailyDayOf, type Source } from "../rules/source.ts";
import { tableOf } from "../rules/state.ts";
import { type VariantName, variantName } from "../variants/variants.ts";
import { performanceOf, type Played } from "./ranking.ts";

/** What an ended game counts for. */
export type Credit = Pick<Options, "level"> & {
  readonly mode: VariantName;
  readonly origin: Source["kind"];
  readonly played: Played;
  /** The table whose statistics count it; absent for practice. */
  readonly table?: Table;
  /** The name that it was started under. */
  readonly name?: string;
  readonly isAbandoned: boolean;
  /** The day of the daily streak that it decides, and which way. */
  readonly daily?: { readonly day: number; readonly isEarned: boolean };
};

/** A game that runs, or that ended before it was dealt, counts for nothing. */
export function creditFor(id: string, game: Game): Credit | undefined {
  const performance = performanceOf(game);
  if (!performance) return undefined;
  const { variant, level, source, name } = game.options;
  const day = dailyDayOf(game.options);
  return {
    mode: variantName(variant),
    level,
    origin: source.kind,
    played: { ...performance, game: id },
    table: tableOf(game),
    name,
    isAbandoned: game.result?.ending === "abandoned",
    daily: day !== undefined
      ? { day, isEarned: earnsDay(game, day) }
      : undefined,
  };
}
