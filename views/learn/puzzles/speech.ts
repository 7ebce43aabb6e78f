import { cellName } from "../../../engine/board/grid.ts";
import { playerRatingOf } from "../../../engine/learn/puzzles/rating.ts";
import {
  endsRush,
  rushScoreOf,
} from "../../../engine/variants/puzzle-score.ts";
import { puzzleOf } from "../../../engine/rules/source.ts";
import type { View } from "../../../engine/rules/view.ts";
import { sentences } from "../../parts/sentences.ts";
import type { Words } from "../../words/en.ts";

/** How a puzzle ended. */
export function verdictWords(w: Words, { options, result }: View): string {
  const { endings } = w.puzzles;
  const cell = cellName(options, result?.openedLast?.at(0) ?? 0);
  switch (result?.ending) {
    case "cleared":
      return endings.solved(cell);
    case "unproven":
      return endings.unproven(cell);
    case "mine":
    case "time":
      return endings[result.ending];
    default:
      return endings.skipped;
  }
}

/** What a puzzle's end means for the rating, or for the rush. */
export function consequenceWords(w: Words, view: View): string {
  const { stake, playerRating, rush } = puzzleOf(view.options)!;
  if (stake) return w.puzzles.change(playerRating, playerRatingOf(view));
  if (!rush) return "";
  const say = w.puzzles.rush;
  const { solved, best } = rushScoreOf(view);
  if (!endsRush(view)) return say.standing(solved, view.lives);
  return sentences(w, [
    say.over(solved),
    solved > best ? say.newBest : best > 0 && say.oldBest(best),
  ]);
}
