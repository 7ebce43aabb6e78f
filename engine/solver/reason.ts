import type { Cell } from "../board/grid.ts";
import type { Proof } from "./proof.ts";

/** A safe cell as the search finds it, before its proof is written out. */
export type SafeCellFound = {
  readonly kind: "start" | "one-number" | "two-numbers" | "wider";
  readonly cell: Cell;
  /** Open numbers that are enough to prove it. */
  readonly numbers: readonly Cell[];
};

/** A cell to open, and why. */
export type Hint =
  | { kind: SafeCellFound["kind"] | "mine-count"; cell: Cell; proof: Proof }
  /** No cell is provably safe. */
  | { kind: "guess"; cell: Cell; risk: number; proof?: undefined };
