import { type Cell, cellCount, neighbours, type Size, sizeOf } from "./grid.ts";

/** Where everything lies. No cell is in two lists, or twice in one. */
export type Layout = Size & {
  readonly mines: readonly Cell[];
  readonly suits: readonly Cell[];
  readonly detectors: readonly Cell[];
};

/** A layout without items. */
export function layoutOfMines(size: Size, mines: readonly Cell[]): Layout {
  const sorted = mines.toSorted((a, b) => a - b);
  return { ...sizeOf(size), mines: sorted, suits: [], detectors: [] };
}

/** A layout with a fixed first cell, so that everyone who plays it starts alike. */
export type SharedBoard = { readonly layout: Layout; readonly start: Cell };

/** 3BV, the usual measure of how much work a board is. */
type Bbbv = {
  /** Connected groups of zeros. */
  openings: number;
  /** The fewest clicks that clear the board without chords. */
  bbbv: number;
  /** How many of those clicks the open cells account for. */
  solved: number;
};

export function bbbvOf(
  size: Size,
  mines: readonly Cell[],
  isOpen: (cell: Cell) => boolean = () => false,
): Bbbv {
  const touching = new Uint8Array(cellCount(size));
  const counted = new Uint8Array(cellCount(size));
  for (const mine of mines) {
    counted[mine] = 1;
    for (const cell of neighbours(size, mine)) touching[cell]++;
  }

  const total: Bbbv = { openings: 0, bbbv: 0, solved: 0 };
  for (let first = 0; first < counted.length; first++) {
    if (counted[first] || touching[first] > 0) continue;
    const zeros = [first];
    counted[first] = 1;
    for (const zero of zeros) {
      for (const cell of neighbours(size, zero)) {
        if (!counted[cell] && touching[cell] === 0) zeros.push(cell);
        counted[cell] = 1;
      }
    }
    total.openings++;
    total.bbbv++;
    if (zeros.every(isOpen)) total.solved++;
  }
  for (let cell = 0; cell < counted.length; cell++) {
    if (counted[cell]) continue;
    total.bbbv++;
    if (isOpen(cell)) total.solved++;
  }
  return total;
}
