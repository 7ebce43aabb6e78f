import { type Cell, cellCount, type Size } from "../board/grid.ts";
import { BATCH, type Steps } from "./budget.ts";
import { HIDDEN, type Position } from "./position.ts";
import { firstBit, type Ring, Rings, seenFrom } from "./ring.ts";

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINE = 2;
type Finding = typeof SAFE | typeof MINE;

/** What has been proven so far, and what each number still asks for. */
export class Knowledge {
  readonly rings: Rings;
  /** `UNKNOWN`, `SAFE` (open or not) or `MINE`, for each cell. */
  readonly findings: Uint8Array;
  /** For each open number, its unknown neighbours. */
  readonly unknown: Uint16Array;
  /** For each open number, the mines among its unknown neighbours. */
  readonly minesNeeded: Int8Array;
  unknownCells: number;
  minesLeft: number;
  /** Numbers that changed since deduction last looked at them. */
  readonly changed: Cell[] = [];
  /** Cells proven safe, waiting for whoever can open them. */
  readonly toOpen: Cell[] = [];

  constructor(size: Size, mines: number) {
    this.rings = Rings.of(size);
    this.unknownCells = cellCount(size);
    this.minesLeft = mines;
    // One buffer, as allocating costs more than most uses of the result.
    const cells = this.unknownCells;
    const buffer = new ArrayBuffer(4 * cells);
    this.unknown = new Uint16Array(buffer, 0, cells);
    this.findings = new Uint8Array(buffer, 2 * cells, cells);
    this.minesNeeded = new Int8Array(buffer, 3 * cells, cells);
  }

  /** A copy to try something on, with no work waiting in its two lists. */
  copy(): Knowledge {
    const copy = new Knowledge(this.rings.size, this.minesLeft);
    copy.findings.set(this.findings);
    copy.unknown.set(this.unknown);
    copy.minesNeeded.set(this.minesNeeded);
    copy.unknownCells = this.unknownCells;
    return copy;
  }

  /** Records the finding on a cell that was unknown. */
  decide(cell: Cell, finding: Finding): void {
    this.findings[cell] = finding;
    this.unknownCells--;
    if (finding === MINE) this.minesLeft--;
    else this.toOpen.push(cell);

    for (let ring = this.rings.around(cell); ring; ring &= ring - 1) {
      const bit = firstBit(ring);
      const number = this.rings.cellAt(cell, bit);
      if (this.unknown[number] === 0) continue;
      this.unknown[number] &= ~seenFrom(bit);
      if (finding === MINE) this.minesNeeded[number]--;
      if (this.unknown[number] !== 0 || this.minesNeeded[number] !== 0) {
        this.changed.push(number);
      }
    }
  }

  decideRing(centre: Cell, ring: Ring, finding: Finding): void {
    for (; ring; ring &= ring - 1) {
      this.decide(this.rings.cellAt(centre, firstBit(ring)), finding);
    }
  }

  /** Takes in the number that a safe cell shows. */
  read(cell: Cell, number: number): void {
    let unknown = 0;
    let minesNeeded = number;
    for (let ring = this.rings.around(cell); ring; ring &= ring - 1) {
      const bit = firstBit(ring);
      const finding = this.findings[this.rings.cellAt(cell, bit)];
      if (finding === UNKNOWN) unknown |= 1 << bit;
      else if (finding === MINE) minesNeeded--;
    }
    this.unknown[cell] = unknown;
    this.minesNeeded[cell] = minesNeeded;
    if (unknown !== 0 || minesNeeded !== 0) this.changed.push(cell);
  }

  /** Whether a cell is unknown and touches no open number. */
  isInner(cell: Cell): boolean {
    if (this.findings[cell] !== UNKNOWN) return false;
    for (let ring = this.rings.around(cell); ring; ring &= ring - 1) {
      if (this.unknown[this.rings.cellAt(cell, firstBit(ring))]) return false;
    }
    return true;
  }
}

/** What a position shows, before any deduction. */
export function* knowledgeOf(position: Position): Steps<Knowledge> {
  const { numbers } = position;
  const knowledge = new Knowledge(position, position.mines);
  for (let cell = 0; cell < numbers.length; cell++) {
    if (numbers[cell] === HIDDEN) continue;
    knowledge.findings[cell] = SAFE;
    knowledge.unknownCells--;
  }
  if (position.start !== undefined) knowledge.decide(position.start, SAFE);
  for (const mine of position.shownMines ?? []) knowledge.decide(mine, MINE);
  let cost = 200 + numbers.length;
  for (let cell = 0; cell < numbers.length; cell++) {
    if (numbers[cell] === HIDDEN) continue;
    knowledge.read(cell, numbers[cell]);
    if ((cost += 3) > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  yield cost;
  return knowledge;
}
