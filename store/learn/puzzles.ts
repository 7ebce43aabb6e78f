// How puzzles are stored: in their games, and in the player's learning.
import { z } from "zod";
import { cellCount, type Size } from "../../engine/board/grid.ts";
import {
  type PuzzleProgress,
  REVIEW_DAYS,
} from "../../engine/learn/puzzles/progress.ts";
import type { PuzzleFacts } from "../../engine/rules/source.ts";
import { IDEAS } from "../../engine/solver/proof.ts";
import { count, keyPart, ms } from "../database/record.ts";

const reviewsPassed = count.max(REVIEW_DAYS.length - 1);
const rushScore = z.strictObject({ solved: count, misses: count, best: count });

export const puzzleFacts: z.ZodType<PuzzleFacts> = z.strictObject({
  idea: z.enum(IDEAS),
  rating: count,
  playerRating: count,
  stake: count.optional(),
  review: reviewsPassed.optional(),
  rush: rushScore.optional(),
});

export const puzzleProgress: z.ZodType<PuzzleProgress> = z.strictObject({
  ratings: z.array(count),
  rated: count,
  openGame: keyPart.optional(),
  skills: z.partialRecord(
    z.enum(IDEAS),
    z.strictObject({
      results: z.array(z.boolean()),
      review: z.strictObject({ passed: reviewsPassed, since: ms }).optional(),
    }),
  ),
  rush: rushScore.extend({ endsAt: ms, game: keyPart }).optional(),
  bestRush: count,
});

/** A puzzle's own state: the cells that solve it. */
export const answersCodec = {
  pack: (answers: unknown): unknown => answers,
  unpack: (size: Size, stored: unknown): unknown =>
    z.array(count.max(cellCount(size) - 1)).min(1).parse(stored),
};
