import { type Cell, neighbours } from "../board/grid.ts";
import type { ChainedChord, Outcome } from "../rules/move.ts";
import { puzzleOf } from "../rules/source.ts";
import { isHidden, positionOf, type View } from "../rules/view.ts";
import { explain } from "../solver/explain.ts";
import { hint } from "../solver/hint.ts";
import { judge, type Verdict } from "../solver/judge.ts";
import { odds } from "../solver/odds.ts";
import type { Position } from "../solver/position.ts";
import type { Proof } from "../solver/proof.ts";
import type { Hint } from "../solver/reason.ts";
import type { Budget, Work } from "../work.ts";
import { safeCellsNear } from "./drill-place.ts";
import { placeAskedAbout } from "./drills.ts";
import { solutionOf } from "./puzzles/solution.ts";

/** What could have been proven before the move that lost a game, or ended a puzzle. */
type LossProofs = {
  /** That the cell which went off was a mine, and that another was safe. */
  readonly mine?: Proof;
  readonly safe?: Proof;
};

/** What the solver adds to the board. */
export type Advice = {
  readonly hint?: Hint;
  readonly odds?: Float64Array;
  readonly lossProofs?: LossProofs;
};

/** Whether a game, or a view of one, has anything of the solver's on its board. */
export function showsAdvice(
  { showsHint, showsOdds, result, options }: Pick<
    View,
    "showsHint" | "showsOdds" | "result" | "options"
  >,
): boolean {
  if (result && (result.verdict || puzzleOf(options))) return true;
  return showsHint || showsOdds;
}

/** Works out what a view asks to show and `known` does not hold yet. */
export function* advise(
  view: View,
  budget: Budget,
  known: Advice = {},
): Work<Advice> {
  if (view.result && puzzleOf(view.options)) {
    return { lossProofs: { safe: yield* solutionOf(view, budget) } };
  }
  if (view.result?.verdict) {
    return {
      lossProofs: known.lossProofs ?? (yield* lossProofsFor(view, budget)),
    };
  }
  if (!view.showsHint && !view.showsOdds) return {};
  const position = positionOf(view);
  return {
    hint: view.showsHint
      ? known.hint ?? (yield* hintFor(view, position, budget))
      : undefined,
    odds: view.showsOdds
      ? known.odds ?? (yield* odds(position, budget))
      : undefined,
  };
}

/** In a drill the hint is about its place, though an easier cell may lie elsewhere. */
function* hintFor(
  view: View,
  position: Position,
  budget: Budget,
): Work<Hint | undefined> {
  const place = placeAskedAbout(view);
  if (place === undefined) return yield* hint(position, budget);
  const chances = yield* odds(position, budget);
  const cell = chances && safeCellsNear(position, chances, place).at(0);
  if (cell === undefined) return undefined;
  const proof = yield* explain(position, cell, false, budget);
  return proof && { kind: hintKindOf(proof), cell, proof };
}

function hintKindOf({ idea }: Proof): Exclude<Hint["kind"], "guess"> {
  if (idea === "number") return "one-number";
  if (idea === "count") return "mine-count";
  return idea === "suppose" ? "wider" : "two-numbers";
}

function* lossProofsFor(view: View, budget: Budget): Work<LossProofs> {
  const { verdict, openedLast } = view.result ?? {};
  if (!verdict || verdict.kind === "safe" || !openedLast) return {};
  const cells = [...view.cells];
  for (const cell of openedLast) cells[cell] = "hidden";
  const position = positionOf({ ...view, cells });
  return {
    safe: verdict.kind === "needless"
      ? yield* explain(position, verdict.safe, false, budget)
      : undefined,
    mine: verdict.risk === 1
      ? yield* explain(position, verdict.cell, true, budget)
      : undefined,
  };
}

/** The hidden cells that opening or chording a cell would press. */
export function pressedBy(view: View, verb: string, cell: Cell): Cell[] {
  return (verb === "chord" ? neighbours(view.options, cell) : [cell])
    .filter((each) => isHidden(view.cells[each]));
}

/** How safe a move was, by what the player could see before making it. */
export function* judgeMove(
  before: View,
  outcome: Outcome,
  budget: Budget,
): Work<Verdict | undefined> {
  if (outcome.kind !== "opened") return undefined;
  // A dealt board's first cell is free, until an undo makes it the start cell.
  const { source } = before.options;
  const { exploded, chainedChords, move: { verb, cell } } = outcome;
  if (
    source.kind === "dealt" && before.status === "ready" &&
    source.start === undefined
  ) {
    return { kind: "safe" };
  }
  const position = positionOf(before);
  const pressed = pressedBy(before, verb, cell);
  if (exploded.length > 0) {
    // In a chain of chords the mine may lie beyond the first chord's reach.
    const isFirstChord = pressed.length > 1 && pressed.includes(exploded[0]);
    const verdict = yield* judge(position, exploded, budget);
    if (!isFirstChord || !verdict || verdict.kind === "safe") return verdict;
    const chord = yield* judge(position, pressed, budget);
    return chord?.kind === verdict.kind
      ? { ...verdict, chordRisk: chord.chordRisk }
      : verdict;
  }
  const verdict = yield* judge(position, pressed, budget);
  return verdict?.kind === "safe" && chainedChords
    ? yield* judgeChain(position, chainedChords, budget)
    : verdict;
}

/**
 * Each later chord trusts flags of its own, and is judged by the numbers that
 * had come open by then. The first was safe, so no risk was forced.
 */
function* judgeChain(
  before: Position,
  chainedChords: readonly ChainedChord[],
  budget: Budget,
): Work<Verdict | undefined> {
  const position = { ...before, numbers: before.numbers.slice() };
  for (const [place, { pressed }] of chainedChords.slice(1).entries()) {
    for (const [cell, number] of chainedChords[place].shown) {
      position.numbers[cell] = number;
      if (cell === position.start) position.start = undefined;
    }
    const verdict = yield* judge(position, pressed, budget);
    yield;
    if (verdict?.kind === "safe") continue;
    const [safe] = chainedChords[0].pressed;
    if (!verdict) return undefined;
    const { cell, risk, chordRisk } = verdict;
    return { kind: "needless", cell, risk, chordRisk, safe };
  }
  return { kind: "safe" };
}
