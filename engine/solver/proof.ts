import type { Cell } from "../board/grid.ts";

/** Why a step holds. "The number" is the first of its `numbers`. */
export type Rule =
  /** The board announces this cell as its start. */
  | "start"
  /** The number has no more cells than mines. */
  | "filled"
  /** The number touches all of its mines already. */
  | "satisfied"
  /** What the number has no room for elsewhere lies beside the second one. */
  | "at-least"
  /** The number limits the cells that it shares with the second one. */
  | "at-most"
  /** The step before leaves the number's other cells nothing, or all. */
  | "rest-safe"
  | "rest-mines"
  /** A supposition, and the opposite that follows once it has failed. */
  | "suppose"
  | "so"
  /** The supposition breaks the number. */
  | "too-many"
  | "too-few"
  /** Every way to satisfy the numbers was tried. */
  | "tried"
  /** All the mines that are provable without counting. */
  | "proven"
  /** The numbers need all the other mines, and so none is left for a cell. */
  | "need"
  | "none-left"
  /**
   * Under the supposition the undecided cells cannot hold the mines that are
   * left: they hold more, fewer, or either `most` and under or `least` and over.
   */
  | "over"
  | "under"
  | "gap";

/** A claim that `cells` hold from `least` to `most` mines. */
export type Step = {
  readonly rule: Rule;
  readonly cells: readonly Cell[];
  readonly least: number;
  readonly most: number;
  /** The open numbers that it reads. */
  readonly numbers: readonly Cell[];
  /** What it takes from earlier steps. */
  readonly mines: readonly Cell[];
  readonly safe: readonly Cell[];
};

const PATTERNS = [
  "one-one",
  "one-two",
  "one-two-one",
  "one-two-two-one",
] as const;
export type Pattern = typeof PATTERNS[number];

/**
 * What a player must know to find a proof. A record stores an idea as its place
 * in this list, so add only at the end.
 */
export const IDEAS = [
  "number",
  ...PATTERNS,
  "reduce",
  "overlap",
  "suppose",
  "count",
] as const;
export type Idea = typeof IDEAS[number];

/** Why a cell is safe, or a mine. The last step settles it. */
export type Proof = {
  readonly cell: Cell;
  readonly isMine: boolean;
  readonly steps: readonly Step[];
  readonly idea: Idea;
  /** Where the idea is to reduce: the pattern that is left. */
  readonly reducesTo?: Pattern;
  /** The numbers that complete the pattern, though no step reads them. */
  readonly flank?: readonly Cell[];
};

/** A step that leaves unsaid what is not given: no bound, and no premise. */
export function step(
  rule: Rule,
  cells: readonly Cell[],
  given: Partial<Step> = {},
): Step {
  const none = { numbers: [], mines: [], safe: [] };
  return { rule, cells, least: 0, most: cells.length, ...none, ...given };
}

/** A step by which all of some cells are mines, or all are safe. */
export function decidingStep(
  rule: Rule,
  cells: readonly Cell[],
  areMines: boolean,
  given?: Partial<Step>,
): Step {
  const mines = areMines ? cells.length : 0;
  return step(rule, cells, { ...given, least: mines, most: mines });
}

export function numbersIn(steps: readonly Step[]): Cell[] {
  return [...new Set(steps.flatMap(({ numbers }) => numbers))];
}
