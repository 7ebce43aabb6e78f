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

/** As a human would play, the openings come first, and only open cells chord. */
export function* zini(
  field: Field,
  units: Units,
  { isHuman }: { isHuman: boolean },
): Work<number> {
  const { layout, mined, numbers } = field;
  const isOpen = new Uint8Array(mined.length);
  const isFlagged = new Uint8Array(mined.length);
  const isSolved = new Uint8Array(units.cells.length);
  const premiums = new Tournament(mined.length);
  /** The cells whose premium may have changed. */
  const stale = new Set<Cell>(mined.keys());
  const block = (cell: Cell): Cell[] => [cell, ...neighbours(layout, cell)];
  const isUnsolved = (unit: number): boolean =>
    unit !== NO_UNIT && !isSolved[unit];
  const unflagged = (cell: Cell): Cell[] =>
    neighbours(layout, cell).filter((each) => mined[each] && !isFlagged[each]);

  /** The clicks that a chord here would save. */
  function premium(cell: Cell): number {
    if (mined[cell] || numbers[cell] === 0) return -Infinity;
    if (isHuman && !isOpen[cell]) return -Infinity;
    const near = block(cell).map((each) => units.of[each]).filter(isUnsolved);
    return new Set(near).size - unflagged(cell).length - (isOpen[cell] ? 1 : 2);
  }

  function* open(cell: Cell): Work<void> {
    isOpen[cell] = 1;
    stale.add(cell);
    const unit = units.of[cell];
    if (!isUnsolved(unit)) return;
    isSolved[unit] = 1;
    for (const own of units.cells[unit]) {
      for (const each of block(own)) {
        if (unit < units.openings) isOpen[each] = 1;
        stale.add(each);
      }
      yield;
    }
  }

  /** Gives the clicks that it takes. */
  function* chord(cell: Cell): Work<number> {
    const mines = unflagged(cell);
    const clicks = mines.length + (isOpen[cell] ? 1 : 2);
    for (const mine of mines) {
      isFlagged[mine] = 1;
      for (const each of neighbours(layout, mine)) stale.add(each);
    }
    for (const each of block(cell)) if (!mined[each]) yield* open(each);
    return clicks;
  }

  let clicks = 0;
  for (; isHuman && clicks < units.openings; clicks++) {
    yield* open(units.cells[clicks][0]);
  }
  for (let place = 0; place < mined.length;) {
    const first = cellInPlace(layout, place);
    if (!isUnsolved(units.of[first])) {
      place++;
      continue;
    }
    for (const cell of stale) {
      premiums.set(placeOf(layout, cell), premium(cell));
      yield;
    }
    stale.clear();
    if (premiums.highest >= 0) {
      clicks += yield* chord(cellInPlace(layout, premiums.winner));
    } else {
      clicks++;
      yield* open(first);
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
      nodes[node] = Math.max(nodes[2 * node], nodes[2 * node + 1]);
    }
  }
}
