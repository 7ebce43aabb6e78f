// How a puzzle went, and how its rush stands.
import type { Options, Result } from "../rules/game.ts";
import { puzzleOf, type RushScore } from "../rules/source.ts";

export const RUSH_MS = 180_000;
export const RUSH_MISSES = 3;

/** A game, or a view of one. */
export type Played = { readonly options: Options; readonly result?: Result };

export function isSolved({ result }: Played): boolean {
  return result?.ending === "cleared";
}

/** Skipping is a miss. Running out of time is none. */
export function isMissed(played: Played): boolean {
  const ending = played.result?.ending;
  return ending !== undefined && ending !== "time" && !isSolved(played);
}

/** How its rush stands, with this puzzle counted once it has ended. */
export function rushWith(played: Played): RushScore {
  const { solved, misses, best } = puzzleOf(played.options)!.rush!;
  return {
    solved: solved + Number(isSolved(played)),
    misses: misses + Number(isMissed(played)),
    best,
  };
}

export function endsRush(played: Played): boolean {
  return played.result?.ending === "time" ||
    rushWith(played).misses >= RUSH_MISSES;
}

/** Whether this is a puzzle whose skip lowers the rating, or is a miss in a rush. */
export function hasCostlySkip({ options, result }: Played): boolean {
  const puzzle = puzzleOf(options);
  return !result && Boolean(puzzle?.stake || puzzle?.rush);
}
