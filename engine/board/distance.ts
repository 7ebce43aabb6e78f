import { cellAt, GEOMETRY, NO_CELL } from "./adjacency.ts";
import { type Cell, columnOf, gridOf, rowOf, type Size } from "./grid.ts";

/** The square of the straight distance: enough to tell which is nearer. */
export function squaredDistance(size: Size, a: Cell, b: Cell): number {
  const { wraps } = GEOMETRY[gridOf(size)];
  const apart = (gap: number, length: number): number =>
    wraps ? Math.min(Math.abs(gap), length - Math.abs(gap)) : gap;
  return apart(columnOf(size, a) - columnOf(size, b), size.width) ** 2 +
    apart(rowOf(size, a) - rowOf(size, b), size.height) ** 2;
}

/** The cells at most `reach` columns and rows from one, itself included, each once. */
export function cellsWithin(size: Size, centre: Cell, reach: number): Cell[] {
  const [left, top] = [
    columnOf(size, centre) - reach,
    rowOf(size, centre) - reach,
  ];
  const { wraps } = GEOMETRY[gridOf(size)];
  const side = 2 * reach + 1;
  const columns = wraps ? Math.min(side, size.width) : side;
  const rows = wraps ? Math.min(side, size.height) : side;
  const cells: Cell[] = [];
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) {
      const cell = cellAt(size, column, row);
      if (cell !== NO_CELL) cells.push(cell);
    }
  }
  return cells;
}
