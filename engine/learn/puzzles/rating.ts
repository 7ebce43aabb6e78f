// Players and puzzles are rated on one Elo scale. It was chosen, not measured on people.
import { puzzleOf } from "../../rules/source.ts";
import type { Idea } from "../../solver/proof.ts";
import { isSolved, type PuzzleGame } from "../../variants/puzzle-score.ts";

export const FIRST_RATING = 800;
const LOWEST_RATING = 100;

/** The most that the next puzzle can move a rating. A new player's moves fast, to find their level. */
export function stakeAfter(ratedPuzzles: number): number {
  return Math.max(40, 120 - 4 * ratedPuzzles);
}

/** The base rating of each idea's puzzles. */
export const IDEA_RATINGS: Record<Idea, number> = {
  number: 400,
  "one-one": 700,
  "one-two": 800,
  "one-two-one": 850,
  "one-two-two-one": 950,
  reduce: 1100,
  overlap: 1300,
  count: 1400,
  suppose: 1500,
};

/** How hard a puzzle's board is: a greater depth has a larger board and less help. */
export const DEPTHS = [0, 1, 2] as const;
export type Depth = typeof DEPTHS[number];

/** By its idea, the steps of its shortest proof, and the cells that there are to choose from. */
export function puzzleRating(
  idea: Idea,
  steps: number,
  choices: number,
): number {
  return IDEA_RATINGS[idea] + 40 * Math.max(0, steps - 2) + 5 * choices;
}

/** How deep a puzzle about this idea has to be, to suit a rating. */
export function depthFor(idea: Idea, rating: number): Depth {
  const lead = rating - IDEA_RATINGS[idea];
  return lead < 100 ? 0 : lead < 250 ? 1 : 2;
}

export function ratingAfter(
  player: number,
  puzzle: { readonly rating: number; readonly stake?: number },
  isRight: boolean,
): number {
  const expected = 1 / (1 + 10 ** ((puzzle.rating - player) / 400));
  const change = (puzzle.stake ?? 0) * (Number(isRight) - expected);
  return Math.max(LOWEST_RATING, player + Math.round(change));
}

/** Its player's rating, with this puzzle counted once it has ended. */
export function playerRatingOf(played: PuzzleGame): number {
  const puzzle = puzzleOf(played.options)!;
  return played.result
    ? ratingAfter(puzzle.playerRating, puzzle, isSolved(played))
    : puzzle.playerRating;
}
