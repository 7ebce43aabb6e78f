import {
  adjacencyOf,
  GEOMETRY,
  type Grid,
  NO_CELL,
  type Size,
  SLOTS,
} from "./adjacency.ts";

export type { Size };

/** A cell's place on the board, counted row by row from 0. */
export type Cell = number;

export const MIN_SIDE = 2;
export const MAX_SIDE = 100;

export function cellCount(size: Size): number {
  return size.width * size.height;
}

export function allCells(size: Size): Cell[] {
  return Array.from({ length: cellCount(size) }, (_, cell) => cell);
}

export function columnOf(size: Size, cell: Cell): number {
  return cell % size.width;
}

export function rowOf(size: Size, cell: Cell): number {
  return Math.floor(cell / size.width);
}

/** The cells that touch one, from the top left. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  const table = adjacencyOf(size);
  const found: Cell[] = [];
  for (let at = cell * SLOTS; at < (cell + 1) * SLOTS; at++) {
    if (table[at] !== NO_CELL) found.push(table[at]);
  }
  return found;
}

export function gridOf({ grid = "square" }: Pick<Size, "grid">): Grid {
  return grid;
}

/** A board's size and grid alone. Use this to copy them, so that the grid is not lost. */
export function sizeOf({ width, height, grid = "square" }: Size): Size {
  return grid === "square" ? { width, height } : { width, height, grid };
}

/** By how many cells a row is drawn to the right of the first. */
export function shiftOfRow(size: Size, row: number): number {
  return gridOf(size) === "hex" ? row % 2 / 2 : 0;
}

export function fitsGrid(size: Size): boolean {
  return Math.min(size.width, size.height) >= GEOMETRY[gridOf(size)].leastSide;
}

/** Columns are lettered as in a spreadsheet: A to Z, then AA. */
export function columnName(column: number): string {
  const last = String.fromCharCode(65 + column % 26);
  return column < 26 ? last : columnName(Math.floor(column / 26) - 1) + last;
}

/** The column, from 0, that some capital letters name. */
export function columnNamed(letters: string): number {
  return [...letters].reduce(
    (column, letter) => column * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;
}

export function cellName(size: Size, cell: Cell): string {
  return columnName(columnOf(size, cell)) + (rowOf(size, cell) + 1);
}
