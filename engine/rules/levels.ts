import type { Size } from "../board/grid.ts";

export const LEVEL_NAMES = [
  "beginner",
  "ten",
  "intermediate",
  "expert",
] as const;
export type Level = typeof LEVEL_NAMES[number];

export type Shape = Size & { readonly mines: number };

export const LEVELS: Record<Level, Shape & { leastBbbv: number }> = {
  beginner: { width: 9, height: 9, mines: 10, leastBbbv: 5 },
  ten: { width: 10, height: 10, mines: 10, leastBbbv: 5 },
  intermediate: { width: 16, height: 16, mines: 40, leastBbbv: 30 },
  expert: { width: 30, height: 16, mines: 99, leastBbbv: 100 },
};
