import {
  type Cell,
  cellCount,
  fitsGrid,
  MAX_SIDE,
  MIN_SIDE,
  type Size,
  sizeOf,
} from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { BoardProblem } from "./problem.ts";

/** What every format's reader answers. */
export type Reading =
  | { layout: Layout; start?: Cell }
  | { problem: BoardProblem };

export function sizeProblem(size: Size): BoardProblem | undefined {
  const { width, height } = size;
  const fits = (side: number): boolean => side >= MIN_SIDE && side <= MAX_SIDE;
  if (!fits(width) || !fits(height)) return { kind: "bad-size", width, height };
  return fitsGrid(size) ? undefined : { kind: "small-for-grid" };
}

/** Makes the layout, unless it has no mine or no safe cell. Every format ends with this. */
export function checkedLayout(
  size: Size,
  mines: readonly Cell[],
  suits: readonly Cell[] = [],
  detectors: readonly Cell[] = [],
): Reading {
  if (mines.length === 0) return { problem: { kind: "lacks", what: "mine" } };
  if (mines.length === cellCount(size)) {
    return { problem: { kind: "lacks", what: "safe-cell" } };
  }
  return { layout: { ...sizeOf(size), mines, suits, detectors } };
}

/** A column and a row, from 0. */
export type ColumnAndRow = readonly [column: number, row: number];

/** The board of a format that lists its mines. */
export function layoutAt(size: Size, places: Iterable<ColumnAndRow>): Reading {
  const problem = sizeProblem(size);
  if (problem) return { problem };
  const { width, height } = size;
  const mines = new Set<Cell>();
  for (const [column, row] of places) {
    const isOff = column < 0 || column >= width || row < 0 || row >= height;
    if (isOff || mines.has(row * width + column)) {
      return misplaced(isOff ? "mine-off-board" : "mine-twice", [column, row]);
    }
    mines.add(row * width + column);
  }
  return checkedLayout(size, [...mines].sort((a, b) => a - b));
}

/** A board with the cell to begin at, which has to be a safe one. */
export function withStartCell(layout: Layout, place: ColumnAndRow): Reading {
  const [column, row] = place;
  if (column >= layout.width || row >= layout.height) {
    return misplaced("start-off-board", place);
  }
  const start = row * layout.width + column;
  return layout.mines.includes(start)
    ? misplaced("start-on-mine", place)
    : { layout, start };
}

function misplaced(
  what: Extract<BoardProblem, { kind: "misplaced" }>["what"],
  [column, row]: ColumnAndRow,
): Reading {
  return {
    problem: { kind: "misplaced", what, column: column + 1, row: row + 1 },
  };
}

/** The cells that hold `symbol`, on a board given as one string. */
export function cellsOf(board: string, symbol: string): Cell[] {
  return [...board].flatMap((found, cell) => found === symbol ? [cell] : []);
}
