import type { Cell } from "../grid.ts";
import type { Layout } from "../layout.ts";
import type { BoardProblem } from "./problem.ts";

export const MAX_BOARD_BYTES = 2 * 1024 * 1024;

export function readBoard(
  _bytes: Uint8Array,
  _options: { items: boolean },
): { layout: Layout; start?: Cell } | { problem: BoardProblem } {
  return { problem: { kind: "no-board" } };
}
