import { cellsWithin, squaredDistance } from "../board/distance.ts";
import type { Cell } from "../board/grid.ts";
import { type Steps, withStepLimit } from "./budget.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Clue, type Part, partsOf } from "./parts.ts";
import type { SafeCellFound } from "./reason.ts";
import type { Proofs } from "./simple-reason.ts";
import { safeCells, type Sweep, sweep } from "./sweep.ts";

/** How many of a part's safe groups are compared for the shortest argument. */
const MAX_COMPARED = 4;

/** The limit on shortening a proof. Past it, the longer proof is given. */
const SHORTENING_STEPS = 3_000_000;

/** How far from its middle number a patch of a large part reaches. */
const PATCH_REACH = 3;

/** Looks through clues patch by patch, which works however tangled they are. */
export function* widerReasonInPatches(
  shown: Knowledge,
  proofs: Proofs,
  clues: readonly Clue[],
): Steps<SafeCellFound | undefined> {
  const clueAt = new Map(clues.map((clue) => [clue.number, clue]));
  yield 10 * clues.length;
  for (const { number } of clues) {
    const patch = cellsWithin(shown.rings.size, number, PATCH_REACH)
      .flatMap((cell) => clueAt.get(cell) ?? []);
    yield 400;
    for (const part of yield* partsOf(patch)) {
      const found = yield* widerReason(shown, proofs, part, yield* sweep(part));
      if (found) return found;
    }
  }
  return undefined;
}

/** A safe cell of a swept part, if it has one, and a few numbers that prove it. */
export function* widerReason(
  shown: Knowledge,
  proofs: Proofs,
  part: Part,
  swept: Sweep,
): Steps<SafeCellFound | undefined> {
  let best: SafeCellFound | undefined;
  const safe = swept.filter((layer) => layer.most === 0);
  for (const { cells: [cell] } of safe.slice(0, MAX_COMPARED)) {
    const nearest = part.clues
      .map((clue) => ({
        clue,
        away: squaredDistance(shown.rings.size, cell, clue.number),
      }))
      .sort((a, b) => a.away - b.away)
      .map(({ clue }) => clue);
    yield 30 * nearest.length;
    const enough = yield* withStepLimit(
      SHORTENING_STEPS,
      shortestProvingPrefix(nearest, cell),
    );
    const clues = yield* cluesAsShown(shown, proofs, enough ?? nearest);
    yield* withStepLimit(SHORTENING_STEPS, dropNeedless(clues, cell));
    if (best && best.numbers.length <= clues.length) continue;
    const numbers = clues.map((clue) => clue.number);
    best = { kind: "wider", cell, numbers };
  }
  return best;
}

function* proves(clues: readonly Clue[], cell: Cell): Steps<boolean> {
  const part = (yield* partsOf(clues)).find(({ groups }) =>
    groups.some((group) => group.cells.includes(cell))
  );
  return part !== undefined && safeCells(yield* sweep(part)).includes(cell);
}

/** A short start of the list that proves the cell safe, as all of it does. */
function* shortestProvingPrefix(clues: Clue[], cell: Cell): Steps<Clue[]> {
  for (let count = 3; count < clues.length; count = Math.ceil(count * 1.3)) {
    const first = clues.slice(0, count);
    if (yield* proves(first, cell)) return first;
  }
  return clues;
}

/**
 * A part's clues take the proven mines for granted. These are the same numbers
 * as the player sees them, followed by those that prove the mines.
 */
function* cluesAsShown(
  shown: Knowledge,
  proofs: Proofs,
  clues: readonly Clue[],
): Steps<Clue[]> {
  const hiddenAround = (number: Cell): Cell[] =>
    shown.rings.cells(number, shown.unknown[number]);
  const numbers = new Set(clues.map((clue) => clue.number));
  for (const clue of clues) {
    const proof = hiddenAround(clue.number)
      .flatMap((cell) => proofs.get(cell) ?? []);
    for (const number of proof) numbers.add(number);
    yield 100 + 10 * proof.length;
  }
  return [...numbers].map((number) => (
    {
      number,
      minesNeeded: shown.minesNeeded[number],
      cells: hiddenAround(number),
    }
  ));
}

/** Works in place, so that stopping early still leaves a proof. */
function* dropNeedless(clues: Clue[], cell: Cell): Steps<void> {
  for (let place = clues.length - 1; place >= 0; place--) {
    yield clues.length;
    if (yield* proves(clues.toSpliced(place, 1), cell)) clues.splice(place, 1);
  }
}
