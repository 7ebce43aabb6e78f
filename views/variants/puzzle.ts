import { isSolved } from "../../engine/variants/puzzle-score.ts";
import { puzzleOf } from "../../engine/rules/source.ts";
import { PuzzleEnding } from "../learn/puzzles/ending.tsx";
import { consequenceWords, verdictWords } from "../learn/puzzles/speech.ts";
import { sentences } from "../parts/sentences.ts";
import { classicView } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export const puzzleView: VariantView = {
  ...classicView,
  title: (w) => w.puzzles.one,
  tableGroups: () => [],
  styles: ["puzzle"],
  readouts: ["rating"],
  Ending: PuzzleEnding,

  tiles: () => [],
  endLabel: (w) => w.puzzles.skip,
  playAgain: (w) => w.puzzles.next,
  askAgain: (w) => ({ ...w.game.askAgain, end: w.puzzles.askSkip }),
  noSuchMove: (w) => w.puzzles.noSuchMove,
  // The ending says what a mine cost.
  blast: () => "",
  greeting(w, { options }) {
    const { review, stake, rush } = puzzleOf(options)!;
    return sentences(w, [
      w.puzzles.task,
      review !== undefined && w.puzzles.review,
      !stake && !rush && w.puzzles.unrated,
    ]);
  },
  ending: (w, view) =>
    sentences(w, [
      isSolved(view) && w.puzzles.solved,
      verdictWords(w, view),
      consequenceWords(w, view),
    ]),
};

export const rushView: VariantView = {
  ...puzzleView,
  title: (w) => w.puzzles.rush.title,
  scripts: ["rush"],
  readouts: ["score", "lives"],
  countsDown: true,
  status: (w, { score, lives }) => [w.puzzles.rush.standing(score, lives)],
};
