// How a puzzle went, and how its rush stands.
import type { Options, Result } from "../rules/game.ts";
import { puzzleOf, type RushScore } from "../rules/source.ts";

export const RUSH_MS = 180_000;
export const RUSH_MISSES = 3;

/** A game, or a view of one. */
export type PuzzleGame = {
  readonly options: Options;
  readonly result?: Result;
};

export function isSolved({ result }: PuzzleGame): boolean {
  return result?.ending === "cleared";
}

/** Skipping counts as a miss, but running out of time does not. */
export function isMissed(played: PuzzleGame): boolean {
  const ending = played.result?.ending;
  return ending !== undefined && ending !== "time" && !isSolved(played);
}

/** How its rush stands, with this puzzle counted once it has ended. */
export function rushScoreOf(played: PuzzleGame): RushScore {
  const { solved, misses, best } = puzzleOf(played.options)!.rush!;
  return {
    solved: solved + Number(isSolved(played)),
    misses: misses + Number(isMissed(played)),
    best,
  };
}

export function endsRush(played: PuzzleGame): boolean {
  return played.result?.ending === "time" ||
    rushScoreOf(played).misses >= RUSH_MISSES;
}

/** Whether this is a puzzle whose skip lowers the rating, or is a miss in a rush. */
export function hasCostlySkip({ options, result }: PuzzleGame): boolean {
  const puzzle = puzzleOf(options);
  return !result && Boolean(puzzle?.stake || puzzle?.rush);
}
