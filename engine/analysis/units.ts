// The parts of a board that 3BV counts.
import type { Field } from "../board/field.ts";
import { type Cell, neighbours } from "../board/grid.ts";
import type { Work } from "../work.ts";

/** A unit is an opening, or a number with no blank neighbour. */
export type Units = {
  /** Each unit's cells: an opening's blanks, or the one number. */
  readonly cells: readonly (readonly Cell[])[];
  /** The place in `cells` of each cell's unit, or `NO_UNIT`. */
  readonly of: Int32Array;
  /** The openings come first in `cells`. */
  readonly openings: number;
  /** Groups of those numbers, joined by sides or corners. */
  readonly islands: number;
};

export const NO_UNIT = -1;

export function* unitsOf({ layout, mined, numbers }: Field): Work<Units> {
  const isBlank = (cell: Cell): boolean => !mined[cell] && numbers[cell] === 0;
  const isLone = (cell: Cell): boolean =>
    !mined[cell] && numbers[cell] > 0 &&
    !neighbours(layout, cell).some(isBlank);

  function* groupsOf(belongs: (cell: Cell) => boolean): Work<Cell[][]> {
    const seen = new Uint8Array(mined.length);
    const joins = (cell: Cell): boolean => !seen[cell]++ && belongs(cell);
    const groups: Cell[][] = [];
    for (let first = 0; first < mined.length; first++) {
      if (!joins(first)) continue;
      const group = [first];
      for (const cell of group) {
        group.push(...neighbours(layout, cell).filter(joins));
        yield;
      }
      groups.push(group);
    }
    return groups;
  }

  const openings = yield* groupsOf(isBlank);
  const islands = yield* groupsOf(isLone);
  const cells = openings.concat(islands.flat().map((cell) => [cell]));
  const of = new Int32Array(mined.length).fill(NO_UNIT);
  cells.forEach((own, unit) => own.forEach((cell) => of[cell] = unit));
  return { cells, of, openings: openings.length, islands: islands.length };
}
