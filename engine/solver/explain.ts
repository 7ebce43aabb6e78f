// Turns what the solver has found into a proof that a player can follow.
import { cellsWithin } from "../board/distance.ts";
import { allCells, type Cell } from "../board/grid.ts";
import type { Budget, Work } from "../work.ts";
import { type Claim, findProofSteps } from "./argue.ts";
import { type Steps, withinBudget, withStepLimit } from "./budget.ts";
import { countSteps, knowledgeWithoutMineCount } from "./count-proof.ts";
import { UNKNOWN } from "./knowledge.ts";
import { type Clue, partsOf } from "./parts.ts";
import { ideaOf } from "./pattern.ts";
import { HIDDEN, hiddenAround, type Position } from "./position.ts";
import { decidingStep, type Proof, type Step } from "./proof.ts";

const ARGUING_STEPS = 3_000_000;
const MAX_SUPPOSITIONS = 3;

/** More steps than this teach less than "every way was tried". */
const MAX_STEPS = 60;
/** More numbers than this could not be gone through between two pauses. */
const MAX_CLUES = 300;

/** How far from a cell its proof is looked for, and with how many suppositions. */
const NEARBY = [[1, 0], [2, 0], [4, 0], [8, 0], [2, 1], [4, 1]];

/** Why a cell is what it provably is. */
export function* explain(
  position: Position,
  cell: Cell,
  isMine: boolean,
  budget: Budget,
): Work<Proof | undefined> {
  return yield* withinBudget(budget, anyProof(position, cell, isMine));
}

/** A proof from the numbers near a cell, if there is one. The cell need not be provable. */
export function* nearbyProof(
  position: Position,
  cell: Cell,
  isMine: boolean,
): Steps<Proof | undefined> {
  for (const [reach, depth] of NEARBY) {
    const clues = yield* cluesAt(position, cellsWithin(position, cell, reach));
    const proof = yield* proofFromClues(position, clues, {
      cell,
      isMine,
      depth,
    });
    if (proof) return proof;
  }
  return undefined;
}

function* anyProof(
  position: Position,
  cell: Cell,
  isMine: boolean,
): Steps<Proof> {
  const nearby = yield* nearbyProof(position, cell, isMine);
  if (nearby) return nearby;
  const counted = yield* proofByCount(position, cell, isMine);
  if (counted) return counted;
  const parts = yield* partsOf(yield* cluesAt(position, allCells(position)));
  const { clues } = parts.find(({ groups }) =>
    groups.some(({ cells }) => cells.includes(cell))
  )!;
  const numbers = clues.map(({ number }) => number);
  return yield* proofFromNumbers(position, numbers, cell, isMine);
}

/** The proof from some numbers that are known to be enough. */
export function* proofFromNumbers(
  position: Position,
  numbers: readonly Cell[],
  cell: Cell,
  isMine = false,
): Steps<Proof> {
  const claim = { cell, isMine, depth: MAX_SUPPOSITIONS };
  const tried = decidingStep("tried", [cell], isMine, { numbers });
  return (yield* proofFromClues(
    position,
    yield* cluesAt(position, numbers),
    claim,
  )) ??
    proofWithIdea(position, claim, [tried]);
}

/** The proof for a provable cell, unless it has one without the mine count. */
export function* proofByCount(
  position: Position,
  cell: Cell,
  isMine = false,
): Steps<Proof | undefined> {
  const knowledge = yield* knowledgeWithoutMineCount(position);
  if (knowledge.findings[cell] !== UNKNOWN) return undefined;
  const steps = yield* countSteps(position, knowledge, cell, isMine);
  return proofWithIdea(position, { cell, isMine }, steps);
}

function* proofFromClues(
  position: Position,
  clues: readonly Clue[],
  claim: Claim,
): Steps<Proof | undefined> {
  if (clues.length > MAX_CLUES) return undefined;
  const steps = yield* withStepLimit(
    ARGUING_STEPS,
    findProofSteps(clues, claim, position.start),
  );
  return steps && steps.length <= MAX_STEPS
    ? proofWithIdea(position, claim, steps)
    : undefined;
}

function proofWithIdea(
  position: Position,
  { cell, isMine }: Pick<Claim, "cell" | "isMine">,
  steps: readonly Step[],
): Proof {
  return { cell, isMine, steps, ...ideaOf(position, steps) };
}

/** The numbers among some cells, as the player sees them. */
export function* cluesAt(
  position: Position,
  cells: readonly Cell[],
): Steps<Clue[]> {
  const clues: Clue[] = [];
  for (const number of cells) {
    const minesNeeded = position.numbers[number];
    if (minesNeeded === HIDDEN) continue;
    const hidden = hiddenAround(position, number);
    if (hidden.length > 0) {
      clues.push({ number, minesNeeded, cells: hidden });
    }
    yield 30;
  }
  return clues;
}
