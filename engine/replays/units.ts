// The parts of a board that 3BV counts.
import type { Field } from "../board/field.ts";
import { type Cell, neighbours } from "../board/grid.ts";
import type { Game } from "../rules/game.ts";
import type { Work } from "../work.ts";

/** A unit is an opening, or a number with no blank neighbour. */
export type Units = {
  /** Each unit's cells: an opening's blanks, or the one number. */
  readonly cells: readonly (readonly Cell[])[];
  /** For each unit, the cells that have a part of it in their 3 × 3 block. */
  readonly reach: readonly (readonly Cell[])[];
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
  const isIslandCell = (cell: Cell): boolean =>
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
  const islands = yield* groupsOf(isIslandCell);
  const cells = openings.concat(islands.flat().map((cell) => [cell]));
  const of = new Int32Array(mined.length).fill(NO_UNIT);
  const reachedBy = new Int32Array(mined.length).fill(NO_UNIT);
  const reach = cells.map((): Cell[] => []);
  for (const [unit, own] of cells.entries()) {
    for (const cell of own) {
      of[cell] = unit;
      for (const each of neighbours(layout, cell).concat(cell)) {
        if (reachedBy[each] !== unit) reach[unit].push(each);
        reachedBy[each] = unit;
      }
      yield;
    }
  }
  return {
    cells,
    reach,
    of,
    openings: openings.length,
    islands: islands.length,
  };
}

/** Follows how much of its 3BV a game has solved, move by move. */
export class BbbvProgress {
  /** How many cells of each unit are not open. */
  #hidden: number[] = [];
  #solved = 0;
  #safeCells = NaN;

  constructor(private units: Units) {}

  /** `opened` are the safe cells that were opened since the last call. */
  solvedIn({ covers, counts }: Game, opened: readonly Cell[] = []): number {
    const { cells, of } = this.units;
    if (this.#safeCells + opened.length === counts.safe) {
      for (const cell of opened) {
        if (of[cell] !== NO_UNIT && --this.#hidden[of[cell]] === 0) {
          this.#solved++;
        }
      }
    } else {
      // At the start, or after an undo closed cells, count the whole board again.
      this.#hidden = cells.map((own) =>
        own.filter((cell) => covers[cell] !== "open").length
      );
      this.#solved = this.#hidden.filter((count) => count === 0).length;
    }
    this.#safeCells = counts.safe;
    return this.#solved;
  }
}
