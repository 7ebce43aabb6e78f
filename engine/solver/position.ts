import { type Cell, neighbours, type Size } from "../board/grid.ts";

export const HIDDEN = -1;

/**
 * All that the solver sees. Flags are left out because they may be wrong, and
 * since a flag stops a flood, an open zero may have hidden neighbours.
 */
export type Position = Size & {
  readonly mines: number;
  /** Each cell's number, 0 to 8, or `HIDDEN`. */
  readonly numbers: Int8Array;
  /** A hidden cell that the board announces as safe to begin with. */
  readonly start?: Cell;
  /** Mines that everyone has been shown. They are `HIDDEN` in `numbers`. */
  readonly shownMines?: readonly Cell[];
};

export function hiddenAround(position: Position, cell: Cell): Cell[] {
  return neighbours(position, cell)
    .filter((each) => position.numbers[each] === HIDDEN);
}
