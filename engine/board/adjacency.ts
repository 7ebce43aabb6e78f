// Which cells touch which, on each grid. Nothing else works that out.

export const GRIDS = ["square", "hex", "torus"] as const;
export type Grid = typeof GRIDS[number];

/** An offset, in columns to the right and rows down. */
type Offset = readonly [right: number, down: number];

/**
 * Each cell has this many slots for neighbours. Slots `n` and `SLOTS - 1 - n`
 * point in opposite directions.
 */
export const SLOTS = 8;
/** What an empty slot holds. */
export const NO_CELL = -1;

type Offsets = readonly (Offset | undefined)[];

// deno-fmt-ignore
const EIGHT_WAYS: Offsets = [
  [-1, -1], [0, -1], [1, -1],
  [-1,  0],          [1,  0],
  [-1,  1], [0,  1], [1,  1],
];

/**
 * A hexagon's six neighbours. `shift` is 1 in the rows that are drawn half a
 * cell to the right.
 */
function sixWays(shift: 0 | 1): Offsets {
  // deno-fmt-ignore
  return [
    [shift - 1, -1], undefined, [shift, -1],
    [-1, 0],                    [1, 0],
    [shift - 1,  1], undefined, [shift,  1],
  ];
}

/** The offsets of a cell's neighbours, in rows 1, 3, 5 … and in rows 2, 4, 6 … */
export const GEOMETRY: Record<
  Grid,
  { offsets: readonly [Offsets, Offsets]; wraps: boolean; leastSide: number }
> = {
  square: { offsets: [EIGHT_WAYS, EIGHT_WAYS], wraps: false, leastSide: 2 },
  hex: { offsets: [sixWays(0), sixWays(1)], wraps: false, leastSide: 2 },
  // On a narrower one, a cell would touch a whole row.
  torus: { offsets: [EIGHT_WAYS, EIGHT_WAYS], wraps: true, leastSide: 4 },
};

/** A board's size and grid. Without a `grid`, its cells are squares. */
export type Size = {
  readonly width: number;
  readonly height: number;
  readonly grid?: Grid;
};

/** The cell at a column and a row, which may lie beyond an edge. */
export function cellAt(
  { width, height, grid = "square" }: Size,
  column: number,
  row: number,
): number {
  if (GEOMETRY[grid].wraps) {
    return wrapped(row, height) * width + wrapped(column, width);
  }
  const isOnBoard = column >= 0 && column < width && row >= 0 && row < height;
  return isOnBoard ? row * width + column : NO_CELL;
}

function wrapped(place: number, length: number): number {
  return (place % length + length) % length;
}

/** At `cell * SLOTS + slot`: that neighbour, or `NO_CELL`. */
export type Adjacency = Int16Array;

/** Limits the cache, which custom sizes could fill. A table is cheap to rebuild. */
const MAX_TABLES = 32;
const tables = new Map<number, Adjacency>();

export function adjacencyOf(size: Size): Adjacency {
  const { width, height, grid = "square" } = size;
  const key = (GRIDS.indexOf(grid) * 1000 + width) * 1000 + height;
  const known = tables.get(key);
  if (known) return known;
  const table = new Int16Array(width * height * SLOTS);
  for (let row = 0, at = 0; row < height; row++) {
    const offsets = GEOMETRY[grid].offsets[row % 2];
    for (let column = 0; column < width; column++) {
      for (const offset of offsets) {
        table[at++] = offset
          ? cellAt(size, column + offset[0], row + offset[1])
          : NO_CELL;
      }
    }
  }
  if (tables.size === MAX_TABLES) tables.clear();
  tables.set(key, table);
  return table;
}
