import { type Cell, cellCount, neighbours, type Size } from "../board/grid.ts";
import type { Random } from "../random.ts";
import { firstBit, Rings } from "./ring.ts";

/** The dealer's candidate layout. Deduction sees it only through `open`. */
export class Minefield {
  /** The start, and its neighbours if the mines fit elsewhere: never mines. */
  readonly spared: readonly Cell[];
  private readonly rings: Rings;
  private readonly pool: Cell[] = [];
  private readonly mined: Uint8Array;
  private readonly numbers: Uint8Array;

  constructor(
    readonly size: Size,
    readonly mines: number,
    readonly start: Cell,
  ) {
    const cells = cellCount(size);
    const opening = [start, ...neighbours(size, start)];
    this.spared = mines <= cells - opening.length ? opening : [start];
    this.rings = Rings.of(size);
    this.mined = new Uint8Array(cells);
    this.numbers = new Uint8Array(cells);
    for (let cell = 0; cell < cells; cell++) {
      if (!this.spared.includes(cell)) this.pool.push(cell);
    }
  }

  /** Lays all the mines afresh; every layout is equally likely. */
  deal(random: Random): void {
    const { pool } = this;
    this.mined.fill(0);
    this.numbers.fill(0);
    for (let laid = 0; laid < this.mines; laid++) {
      const drawn = laid + random(pool.length - laid);
      const cell = pool[drawn];
      pool[drawn] = pool[laid];
      pool[laid] = cell;
      this.flip(cell);
    }
  }

  /** Lays a mine on a safe cell, or lifts the one that is there. */
  flip(cell: Cell): void {
    const change = this.mined[cell] ? -1 : 1;
    this.mined[cell] += change;
    let ring = this.rings.around(cell);
    for (; ring; ring &= ring - 1) {
      this.numbers[this.rings.cellAt(cell, firstBit(ring))] += change;
    }
  }

  isMine(cell: Cell): boolean {
    return this.mined[cell] === 1;
  }

  readonly open = (cell: Cell): number => {
    if (this.mined[cell]) throw new Error("Deduction opened a mine.");
    return this.numbers[cell];
  };

  layout(): Cell[] {
    const mines: Cell[] = [];
    for (let cell = 0; cell < this.mined.length; cell++) {
      if (this.mined[cell]) mines.push(cell);
    }
    return mines;
  }
}
