// The sentences about guesses, and about the cause of a loss.
import { type Cell, cellName } from "../../engine/board/grid.ts";
import { causeOfLoss } from "../../engine/learn/loss.ts";
import type { Guess } from "../../engine/replays/review.ts";
import type { View } from "../../engine/rules/view.ts";
import { sentences } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";

/** Why a game was lost on a mine, if that can be said. */
export function lossWords(w: Words, view: View): string {
  const cause = causeOfLoss(view);
  const name = (cell: Cell): string => cellName(view.options, cell);
  switch (cause?.kind) {
    case undefined:
      return "";
    case "unknown":
      return w.solver.unjudged;
    case "wrong-flag": {
      const { flags, number, verdict } = cause;
      return sentences(w, [
        w.solver.wrongChord(flags.map(name), name(number)),
        verdict?.chordRisk !== undefined && verdict.chordRisk < 1 &&
        w.solver.chordRisk(verdict.chordRisk),
        verdict?.kind === "needless" && w.solver.needless(name(verdict.safe)),
      ]);
    }
    case "unlucky":
      return w.solver.unlucky(cause.verdict.risk, cause.verdict.best);
    case "poor-guess":
      return guessWords(w, view, cause.verdict);
    case "avoidable":
      return cause.verdict.risk === 1
        ? guessWords(w, view, cause.verdict)
        : betterMoveWords(w, view, cause.verdict);
  }
}

/** The risk that a move took, and what could have been played in its place. */
export function guessWords(w: Words, view: View, guess: Guess): string {
  const cell = cellName(view.options, guess.cell);
  return sentences(w, [
    guess.chordRisk !== undefined && guess.risk < 1
      ? w.solver.riskedChord(cell, guess.chordRisk)
      : w.solver.risked(cell, guess.risk),
    betterMoveWords(w, view, guess),
  ]);
}

function betterMoveWords(w: Words, { options }: View, guess: Guess): string {
  if (guess.kind === "needless") {
    return w.solver.needless(cellName(options, guess.safe));
  }
  const { safest, best, cell, chordRisk } = guess;
  if (safest === cell && chordRisk === undefined) return w.solver.wasBestGuess;
  return w.solver.bestGuess(
    best,
    safest === undefined ? undefined : cellName(options, safest),
  );
}
