import { cellsWithin } from "../board/distance.ts";
import type { Cell } from "../board/grid.ts";
import { BATCH, type Steps } from "./budget.ts";
import type { Knowledge } from "./knowledge.ts";
import type { SafeCellFound } from "./reason.ts";
import { firstBit, type Ring, ringSize, seenFrom } from "./ring.ts";

/** For each proven mine, all the numbers that its proof rests on. */
export type Proofs = Map<Cell, readonly Cell[]>;

/**
 * Deduction with its reasons kept. It stops at the first safe cell, so mines
 * are all that it ever has to remember.
 */
type Search = {
  /** The position as shown: its unknown cells are all the hidden ones. */
  readonly shown: Knowledge;
  readonly proofs: Proofs;
  /** For each number, its proven mines. */
  readonly mines: Uint16Array;
};

/** `other` puts so many mines beside `number` that it needs no more. */
type Overlap = {
  readonly number: Cell;
  readonly other: Cell;

  /** The hidden cells that only `number` touches, and those only `other` does. */
  readonly ours: Ring;
  readonly theirs: Ring;
};

/**
 * The safe cell that one number shows, or else two, resting on as few others as
 * can be. Fills `proofs` with the mines that it proves on the way.
 */
export function* simpleReason(
  shown: Knowledge,
  proofs: Proofs,
): Steps<SafeCellFound | undefined> {
  const mines = new Uint16Array(shown.unknown.length);
  const search = { shown, proofs, mines };
  let numbers: Cell[] = [];
  for (let number = 0; number < mines.length; number++) {
    const hidden = shown.unknown[number];
    if (hidden === 0) continue;
    if (numbers.push(number) % 200 === 0) yield BATCH;
    if (shown.minesNeeded[number] === ringSize(hidden)) {
      prove(search, number, hidden, [number]);
    }
  }
  yield 200 + (mines.length >> 2) + 10 * (numbers.length % 200);

  // Each round leans on the mines that pairs proved in the round before.
  while (numbers.length > 0) {
    const single = yield* oneNumber(search, numbers);
    if (single) return single;
    const overlaps = yield* overlapsOf(search, numbers);
    const pair = yield* twoNumbers(search, overlaps);
    if (pair) return pair;

    const touched = new Set<Cell>();
    for (const { number, other, ours, theirs } of overlaps) {
      if ((theirs & ~mines[other]) === 0) continue;
      const proof = supportingNumbers(search, [other, number], number, ours);
      prove(search, other, theirs, proof);
      for (const cell of cellsWithin(shown.rings.size, other, 2)) {
        if (shown.unknown[cell] !== 0) touched.add(cell);
      }
      yield 200 + 10 * proof.length;
    }
    numbers = [...touched];
  }
  return undefined;
}

function prove(
  { shown, proofs, mines }: Search,
  centre: Cell,
  ring: Ring,
  proof: readonly Cell[],
): void {
  for (ring &= ~mines[centre]; ring; ring &= ring - 1) {
    const mine = shown.rings.cellAt(centre, firstBit(ring));
    proofs.set(mine, proof);
    for (let around = shown.rings.around(mine); around; around &= around - 1) {
      const bit = firstBit(around);
      mines[shown.rings.cellAt(mine, bit)] |= seenFrom(bit);
    }
  }
}

/** Some numbers, then those that prove the mines in a ring around `centre`. */
function supportingNumbers(
  { shown, proofs, mines }: Search,
  first: readonly Cell[],
  centre: Cell,
  ring: Ring,
): Cell[] {
  const numbers = new Set(first);
  for (const mine of shown.rings.cells(centre, ring & mines[centre])) {
    for (const number of proofs.get(mine)!) numbers.add(number);
  }
  return [...numbers];
}

/** A safe cell of a ring around the first number, and all that it rests on. */
function reasonAt(
  search: Search,
  first: readonly Cell[],
  ring: Ring,
): Omit<SafeCellFound, "kind"> {
  const [number] = first;
  const { rings } = search.shown;
  return {
    cell: rings.cellAt(number, firstBit(ring & ~search.mines[number])),
    numbers: supportingNumbers(search, first, number, ring),
  };
}

function simpler(
  best: SafeCellFound | undefined,
  next: SafeCellFound,
): SafeCellFound {
  return best && best.numbers.length <= next.numbers.length ? best : next;
}

function* oneNumber(
  search: Search,
  numbers: readonly Cell[],
): Steps<SafeCellFound | undefined> {
  const { shown: { unknown, minesNeeded }, mines } = search;
  let best: SafeCellFound | undefined;
  for (const number of numbers) {
    if (ringSize(mines[number]) !== minesNeeded[number]) continue;
    if (unknown[number] === mines[number]) continue;
    const reason = reasonAt(search, [number], unknown[number]);
    best = simpler(best, { kind: "one-number", ...reason });
    yield 50 + 10 * reason.numbers.length;
  }
  yield numbers.length;
  return best;
}

function* twoNumbers(
  search: Search,
  overlaps: readonly Overlap[],
): Steps<SafeCellFound | undefined> {
  let best: SafeCellFound | undefined;
  for (const { number, other, ours } of overlaps) {
    if ((ours & ~search.mines[number]) === 0) continue;
    const reason = reasonAt(search, [number, other], ours);
    best = simpler(best, { kind: "two-numbers", ...reason });
    yield 50 + 10 * reason.numbers.length;
  }
  yield overlaps.length;
  return best;
}

function* overlapsOf(
  { shown, mines }: Search,
  numbers: readonly Cell[],
): Steps<Overlap[]> {
  const { unknown, minesNeeded } = shown;
  const overlaps: Overlap[] = [];
  for (const number of numbers) {
    if (unknown[number] === mines[number]) continue;
    for (const common of shown.rings.overlaps(number)) {
      const { other } = common;
      if (unknown[other] === 0) continue;
      const ours = unknown[number] & ~common.ours;
      const theirs = unknown[other] & ~common.theirs;
      // What does not fit in the other's own cells must lie in the shared ones.
      const shared = minesNeeded[other] - ringSize(theirs);
      const needed = minesNeeded[number] - ringSize(ours & mines[number]);
      if (shared > 0 && shared === needed) {
        overlaps.push({ number, other, ours, theirs });
      }
    }
    yield 70;
  }
  return overlaps;
}
