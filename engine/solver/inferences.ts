// What one number shows, or two, in the steps that a player would take.
import type { Cell } from "../board/grid.ts";
import type { Clue } from "./parts.ts";
import { decidingStep, type Step, step } from "./proof.ts";

/** One step or two. The last settles its cells, or breaks a number. */
export type Inference = readonly Step[];

/** A clue without the cells that are settled, which it lists apart. */
type Remainder = Clue & {
  readonly mines: readonly Cell[];
  readonly safe: readonly Cell[];
};

export function remainderOf(
  { number, minesNeeded, cells }: Clue,
  isMine: (cell: Cell) => boolean | undefined,
): Remainder {
  const mines = cells.filter((cell) => isMine(cell) === true);
  return {
    number,
    minesNeeded: minesNeeded - mines.length,
    cells: cells.filter((cell) => isMine(cell) === undefined),
    mines,
    safe: cells.filter((cell) => isMine(cell) === false),
  };
}

export function isConflict(inference: Inference): boolean {
  return inference.some(({ rule }) =>
    rule === "too-many" || rule === "too-few"
  );
}

export function inferFromOne(clue: Remainder): Inference[] {
  const { minesNeeded, cells, mines, safe } = clue;
  const numbers = [clue.number];
  const room = [...mines, ...cells].sort((a, b) => a - b);
  if (minesNeeded < 0) {
    return [[decidingStep("too-many", mines, true, { numbers, mines })]];
  }
  if (minesNeeded > cells.length) {
    return [[step("too-few", room, { numbers, safe })]];
  }
  if (cells.length === 0) return [];
  if (minesNeeded === 0) {
    return [[decidingStep("satisfied", cells, false, { numbers, mines })]];
  }
  return minesNeeded === cells.length
    ? [[decidingStep("filled", room, true, { numbers, safe })]]
    : [];
}

/** What follows if `a` owes so much more than `b` that its own cells are full. */
export function inferFromPair(a: Remainder, b: Remainder): Inference[] {
  const shared = a.cells.filter((cell) => b.cells.includes(cell));
  const least = a.minesNeeded - (a.cells.length - shared.length);
  if (a === b || shared.length === 0 || least < b.minesNeeded) return [];
  const own = ({ cells }: Remainder): Cell[] =>
    cells.filter((cell) => !shared.includes(cell));
  const ofA = { numbers: [a.number], mines: a.mines, safe: a.safe };
  const ofB = { numbers: [b.number], mines: b.mines };
  const numbers = [a.number, b.number];
  const atLeast = step("at-least", shared, { ...ofA, numbers, least });
  if (least > b.minesNeeded) {
    const all = { ...ofB, least: least + b.mines.length };
    return [[atLeast, step("too-many", [...b.mines, ...shared], all)]];
  }
  const limit = { ...ofB, numbers: numbers.toReversed(), most: b.minesNeeded };
  return [
    [atLeast, decidingStep("rest-safe", own(b), false, ofB)],
    [
      step("at-most", shared, limit),
      decidingStep("rest-mines", own(a), true, ofA),
    ],
  ].filter(([, { cells }]) => cells.length > 0);
}
