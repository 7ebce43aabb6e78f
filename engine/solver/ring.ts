// The grid's table of neighbours, arranged for the solver's inner loops.
import {
  type Adjacency,
  adjacencyOf,
  NO_CELL,
  SLOTS,
} from "../board/adjacency.ts";
import { cellsWithin } from "../board/distance.ts";
import { type Cell, type Size, sizeOf } from "../board/grid.ts";

/** Some of one cell's neighbours: a bit for each of its slots in the table. */
export type Ring = number;

const SIZES = new Uint8Array(1 << SLOTS);
for (let ring = 1; ring < SIZES.length; ring++) {
  SIZES[ring] = SIZES[ring >> 1] + (ring & 1);
}

export function ringSize(ring: Ring): number {
  return SIZES[ring];
}

/** Loops visit this bit, then drop it with `ring &= ring - 1`. */
export function firstBit(ring: Ring): number {
  return 31 - Math.clz32(ring & -ring);
}

/** The ring that holds just a cell, as its neighbour at `bit` sees it. */
export function seenFrom(bit: number): Ring {
  return 1 << (SLOTS - 1 - bit);
}

/** Another cell that has neighbours in common with one, and those as each of the two sees them. */
type Overlap = {
  readonly other: Cell;
  readonly ours: Ring;
  readonly theirs: Ring;
};

export class Rings {
  static #byTable = new WeakMap<Adjacency, Rings>();

  readonly #table: Adjacency;
  readonly #whole: Uint8Array;
  /** Each cell's are worked out when they are first needed. */
  readonly #overlaps: Overlap[][] = [];

  private constructor(readonly size: Size) {
    this.#table = adjacencyOf(size);
    this.#whole = new Uint8Array(this.#table.length / SLOTS);
    this.#table.forEach((neighbour, at) => {
      if (neighbour !== NO_CELL) {
        this.#whole[Math.floor(at / SLOTS)] |= 1 << at % SLOTS;
      }
    });
  }

  static of(size: Size): Rings {
    const table = adjacencyOf(size);
    const rings = Rings.#byTable.get(table) ?? new Rings(sizeOf(size));
    Rings.#byTable.set(table, rings);
    return rings;
  }

  /** All the neighbours that a cell has. */
  around(cell: Cell): Ring {
    return this.#whole[cell];
  }

  cellAt(centre: Cell, bit: number): Cell {
    return this.#table[centre * SLOTS + bit];
  }

  cells(centre: Cell, ring = this.around(centre)): Cell[] {
    const cells: Cell[] = [];
    for (; ring; ring &= ring - 1) {
      cells.push(this.cellAt(centre, firstBit(ring)));
    }
    return cells;
  }

  overlaps(cell: Cell): readonly Overlap[] {
    return this.#overlaps[cell] ??= cellsWithin(this.size, cell, 2)
      .map((other) => ({
        other,
        ours: this.#shared(cell, other),
        theirs: this.#shared(other, cell),
      }))
      .filter(({ other, ours }) => other !== cell && ours !== 0);
  }

  /** The neighbours of a cell that also touch another. */
  #shared(cell: Cell, other: Cell): Ring {
    let shared = 0;
    for (let ring = this.around(cell); ring; ring &= ring - 1) {
      const neighbour = this.cellAt(cell, firstBit(ring));
      for (let bit = 0; bit < SLOTS; bit++) {
        if (this.cellAt(other, bit) === neighbour) shared |= ring & -ring;
      }
    }
    return shared;
  }
}
