import type { Grid } from "../board/adjacency.ts";
import { cellCount, type Size } from "../board/grid.ts";

export const LEVEL_NAMES = [
  "beginner",
  "ten",
  "intermediate",
  "expert",
] as const;
export type Level = typeof LEVEL_NAMES[number];

/** The three traditional levels, for lists that leave out the level `ten`. */
export const MAIN_LEVELS = ["beginner", "intermediate", "expert"] as const;

export type Shape = Size & { readonly mines: number };

export function safeCellCount(shape: Shape): number {
  return cellCount(shape) - shape.mines;
}

/** A board whose 3BV is below `leastBbbv` is dealt again, so that luck sets no record. */
export const LEVELS: Record<Level, Shape & { leastBbbv: number }> = {
  beginner: { width: 9, height: 9, mines: 10, leastBbbv: 5 },
  ten: { width: 10, height: 10, mines: 10, leastBbbv: 5 },
  intermediate: { width: 16, height: 16, mines: 40, leastBbbv: 30 },
  expert: { width: 30, height: 16, mines: 99, leastBbbv: 100 },
};

/** The mines that make a level about as hard on another grid. docs/grids.md has the figures. */
const MINES_ON: Record<Exclude<Grid, "square">, Record<Level, number>> = {
  hex: { beginner: 12, ten: 10, intermediate: 42, expert: 101 },
  torus: { beginner: 9, ten: 10, intermediate: 59, expert: 127 },
};

export function shapeOfLevel(level: Level, grid: Grid): Shape {
  const { width, height, mines } = LEVELS[level];
  if (grid === "square") return { width, height, mines };
  return { width, height, grid, mines: MINES_ON[grid][level] };
}
