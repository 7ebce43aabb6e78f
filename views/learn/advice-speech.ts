import { type Cell, cellName } from "../../engine/board/grid.ts";
import type { Correction } from "../../engine/learn/corrections.ts";
import { drillPlaceOf, isUnsolvedDrill } from "../../engine/learn/drills.ts";
import {
  innerCells,
  isCertain,
  MAX_STEPS_AT_ONCE,
  numbersToSee,
  stepAsked,
} from "../../engine/learn/hint-steps.ts";
import {
  hasFairGuesses,
  LESSON_NAMES,
  lessonOf,
} from "../../engine/rules/source.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Proof } from "../../engine/solver/proof.ts";
import type { Hint } from "../../engine/solver/reason.ts";
import { sentences } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import { ideaWords, numberAt, proofWords } from "./proof-speech.ts";

/** A correction cannot be stepped through, so a longer proof is left out. */
const MAX_STEPS_IN_CORRECTION = 10;

/** As much of a hint as has been asked for: a nudge, the answer, or one step. */
export function hintWords(w: Words, view: View, hint: Hint): string[] {
  if (view.hintPart === "nudge") return nudgeWords(w, view, hint);
  const cell = cellName(view.options, hint.cell);
  const isFlagged = view.cells[hint.cell] === "flag";
  if (hint.kind === "guess") {
    const guess = hasFairGuesses(view.options)
      ? w.fair.safeGuess(cell)
      : w.solver.guess(cell, hint.risk);
    return isFlagged ? [guess, w.solver.flaggedGuess(cell)] : [guess];
  }
  const steps = proofWords(w, view, hint.proof);
  const asked = stepAsked(view, steps.length);
  if (asked !== undefined) {
    return [w.proof.step(asked + 1, steps.length), steps[asked]];
  }
  return [
    w.proof.safe(cell),
    ideaWords(w, hint.proof),
    ...steps.length > MAX_STEPS_AT_ONCE ? [w.proof.long(steps.length)] : steps,
    ...isFlagged ? [w.solver.wrongFlag(cell)] : [],
  ];
}

function nudgeWords(w: Words, view: View, hint: Hint): string[] {
  if (hint.kind === "guess") return [w.proof.mustGuess];
  if (hint.kind === "start") {
    return [w.say.startAt(cellName(view.options, hint.cell))];
  }
  const numbers = numbersToSee(view, hint.proof)
    .map((cell) => numberAt(view, cell));
  const idea = ideaWords(w, hint.proof);
  return numbers.length > 0 ? [w.proof.lookAt(numbers), idea] : [idea];
}

export function oddsWords(w: Words, view: View, odds: Float64Array): string {
  const name = (cell: Cell): string => cellName(view.options, cell);
  let safest = -1;
  view.cells.forEach((state, cell) => {
    if (typeof state === "number") return;
    if (safest < 0 || odds[cell] < odds[safest]) safest = cell;
  });
  const inner = innerCells(view);
  const lowest = w.solver.odds(name(safest), odds[safest]);
  if (inner.length < 2) return lowest;
  const risk = odds[inner[0]];
  return sentences(w, [
    lowest,
    isCertain(risk)
      ? w.solver.innerCertain(inner.length, risk === 1)
      : w.solver.inner(inner.length, risk, name(inner[0])),
  ]);
}

/** What a drill or a new lesson asks the player to do. Other games have no task. */
export function taskWords(w: Words, view: View): string {
  if (isUnsolvedDrill(view)) {
    const place = drillPlaceOf(view.options);
    return place === undefined
      ? w.learn.drills.task
      : w.learn.drills.taskAt(cellName(view.options, place));
  }
  const lesson = lessonOf(view.options);
  if (!lesson || view.moves > 0) return "";
  const { text, goal } = w.learn.lessons[lesson];
  return sentences(w, [text, w.learn.goal, goal]);
}

/** A lesson names no pattern that only a later one teaches. */
function isTaughtBy({ options }: View, { idea }: Proof): boolean {
  const lesson = lessonOf(options);
  return !lesson || LESSON_NAMES.indexOf(idea) <= LESSON_NAMES.indexOf(lesson);
}

export function correctionWords(
  w: Words,
  view: View,
  correction: Correction,
): string[] {
  const { coach } = w.learn;
  const cell = cellName(view.options, correction.cell);
  switch (correction.why) {
    case "disproven": {
      const { isMine, proof } = correction;
      const steps = proof ? proofWords(w, correction.view, proof) : [];
      return [
        isMine ? coach.isMine(cell) : coach.isSafe(cell),
        proof && isTaughtBy(view, proof) ? ideaWords(w, proof) : "",
        ...steps.length > MAX_STEPS_IN_CORRECTION ? [] : steps,
      ];
    }
    case "guess":
      return [coach.guess(cell, correction.risk)];
    case "unproven-flag":
      return [coach.unprovenFlag(cell, correction.risk)];
    case "riskier":
      return [coach.riskier(cell, correction.risk, correction.best)];
    case "elsewhere":
      return [coach.elsewhere(cell, cellName(view.options, correction.place))];
    case "flag-first":
      return [coach.flagFirst(cell)];
    case "chord-instead":
      return [
        coach.chordInstead(cell, cellName(view.options, correction.number)),
      ];
  }
}
