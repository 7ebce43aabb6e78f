// ZiNi: a greedy estimate of the fewest clicks, with flags and chords.
import type { Field } from "../board/field.ts";
import {
  type Cell,
  columnOf,
  neighbours,
  rowOf,
  type Size,
} from "../board/grid.ts";
import type { Work } from "../work.ts";
import { NO_UNIT, type Units } from "./units.ts";

/** With `isHuman`, the openings come first, and only open cells are chorded. */
export function* zini(
  field: Field,
  units: Units,
  { isHuman }: { isHuman: boolean },
): Work<number> {
  const { layout, mined, numbers } = field;
  const isOpen = new Uint8Array(mined.length);
  const isFlagged = new Uint8Array(mined.length);
  const isSolved = new Uint8Array(units.cells.length);
  /** The unsolved units in each cell's block, less its unflagged mines. */
  const gains = Int8Array.from(numbers, (number) => -number);
  const premiums = new Tournament(mined.length);

  /** A cell's premium is the clicks that a chord there would save. */
  function addGain(cell: Cell, change: number): void {
    gains[cell] += change;
    if (mined[cell] || (isHuman && !isOpen[cell])) return;
    premiums.set(placeOf(layout, cell), gains[cell] - (isOpen[cell] ? 1 : 2));
  }

  function isUnsolved(cell: Cell): boolean {
    return units.of[cell] !== NO_UNIT && !isSolved[units.of[cell]];
  }

  function open(cell: Cell): void {
    isOpen[cell] = 1;
    if (!isUnsolved(cell)) return addGain(cell, 0);
    const unit = units.of[cell];
    isSolved[unit] = 1;
    for (const each of units.reach[unit]) {
      if (unit < units.openings) isOpen[each] = 1;
      addGain(each, -1);
    }
  }

  /** Returns how many clicks it took, with the flags. */
  function chord(cell: Cell): number {
    let clicks = isOpen[cell] ? 1 : 2;
    for (const each of [cell, ...neighbours(layout, cell)]) {
      if (!mined[each]) open(each);
      else if (!isFlagged[each]) {
        isFlagged[each] = 1;
        clicks++;
        for (const next of neighbours(layout, each)) addGain(next, 1);
      }
    }
    return clicks;
  }

  for (const reach of units.reach) {
    for (const cell of reach) addGain(cell, 1);
    yield;
  }
  let clicks = 0;
  for (; isHuman && clicks < units.openings; clicks++) {
    open(units.cells[clicks][0]);
    yield;
  }
  for (let place = 0; place < mined.length; place++) {
    const first = cellInPlace(layout, place);
    while (isUnsolved(first)) {
      if (premiums.highest >= 0) {
        clicks += chord(cellInPlace(layout, premiums.winner));
      } else {
        clicks++;
        open(first);
      }
      yield;
    }
  }
  return clicks;
}

/** Ties are broken down column A, then B. */
function placeOf(size: Size, cell: Cell): number {
  return columnOf(size, cell) * size.height + rowOf(size, cell);
}

function cellInPlace({ width, height }: Size, place: number): Cell {
  return place % height * width + Math.floor(place / height);
}

/** Finds the first of the highest values, without going through them all. */
class Tournament {
  #leaves: number;
  /** A tree, in which node n holds the higher of nodes 2n and 2n + 1. */
  #nodes: Float32Array;

  constructor(size: number) {
    this.#leaves = 2 ** Math.ceil(Math.log2(size));
    this.#nodes = new Float32Array(2 * this.#leaves).fill(-Infinity);
  }

  get highest(): number {
    return this.#nodes[1];
  }

  get winner(): number {
    let node = 1;
    while (node < this.#leaves) {
      node = 2 * node + Number(this.#nodes[2 * node] < this.highest);
    }
    return node - this.#leaves;
  }

  set(place: number, value: number): void {
    const nodes = this.#nodes;
    nodes[this.#leaves + place] = value;
    for (let node = this.#leaves + place >> 1; node > 0; node >>= 1) {
      const higher = Math.max(nodes[2 * node], nodes[2 * node + 1]);
      if (nodes[node] === higher) return;
      nodes[node] = higher;
    }
  }
}
