import { cellsWithin, squaredDistance } from "../board/distance.ts";
import type { Cell } from "../board/grid.ts";
import type { Budget, Work } from "../work.ts";
import { type Steps, withinBudget } from "./budget.ts";
import { deduce } from "./deduce.ts";
import { Knowledge, knowledgeOf, SAFE } from "./knowledge.ts";
import { LOG_ZERO } from "./logs.ts";
import { cluesOf, partsOf } from "./parts.ts";
import { HIDDEN, type Position } from "./position.ts";
import { safeCells, type Sweep, sweep, sweepAll } from "./sweep.ts";
import { requireLayouts, solve, weigh } from "./weigh.ts";

type Risked = {
  /** The riskiest of the cells that the move opened, and its chance of a mine. */
  cell: Cell;
  risk: number;
  /** For a chord that opened several: the chance that any of them was a mine. */
  chordRisk?: number;
};

export type Verdict =
  | { kind: "safe" }
  /** `safe` is the provably safe cell nearest to the risked one. */
  | Risked & { kind: "needless"; safe: Cell }
  /**
   * No cell was safe. `best` is the lowest risk on the board, and `safest` the
   * nearest cell that had it. Formats 1 to 3 did not store that cell.
   */
  | Risked & { kind: "forced"; best: number; safest?: Cell };

/** How far from a move its proof is looked for, before the whole board is. */
const NEAR = 3;
const FARTHER = 8;

/** Judges the move that was about to open these hidden cells. */
export function* judge(
  position: Position,
  cells: readonly Cell[],
  budget: Budget,
): Work<Verdict | undefined> {
  return yield* withinBudget(budget, verdictOn(position, cells));
}

function* verdictOn(
  position: Position,
  cells: readonly Cell[],
): Steps<Verdict> {
  if (cells.length === 0) return { kind: "safe" };
  const near = yield* knowledgeNear(position, cells[0], NEAR);
  if (unproven(near, cells).size === 0) return { kind: "safe" };
  const farther = yield* knowledgeNear(position, cells[0], FARTHER);
  if (unproven(farther, cells).size === 0) return { kind: "safe" };
  for (const cell of (yield* sweepAll(near)).flatMap(safeCells)) {
    near.decide(cell, SAFE);
  }
  if (unproven(near, cells).size === 0) return { kind: "safe" };

  const knowledge = yield* knowledgeOf(position);
  yield* deduce(knowledge);
  const doubtful = unproven(knowledge, cells);
  if (doubtful.size === 0) return { kind: "safe" };

  // The move's own parts go first: they may settle it even where another part
  // is too tangled to sweep.
  const parts = yield* partsOf(yield* cluesOf(knowledge));
  const own = new Set(
    parts.filter(({ groups }) =>
      groups.some((group) => group.cells.some((cell) => doubtful.has(cell)))
    ),
  );
  const sweeps: Sweep[] = [];
  for (const part of [...own, ...parts.filter((part) => !own.has(part))]) {
    const swept = yield* sweep(part);
    sweeps.push(swept);
    for (const cell of safeCells(swept)) doubtful.delete(cell);
    if (doubtful.size === 0) return { kind: "safe" };
  }
  const { chances, logLayouts } = requireLayouts(
    yield* weigh(knowledge, sweeps),
  );
  yield chances.length;
  const verdict = verdictFromOdds(position, cells, chances);
  if (verdict.kind === "safe" || cells.length === 1) return verdict;
  if (verdict.risk === 1) return { ...verdict, chordRisk: 1 };
  const logSafe = yield* logLayoutsSparing(knowledge, cells);
  return { ...verdict, chordRisk: 1 - Math.exp(logSafe - logLayouts) };
}

/** The logarithm of the number of layouts that have no mine in any of these cells. */
function* logLayoutsSparing(
  knowledge: Knowledge,
  cells: readonly Cell[],
): Steps<number> {
  const supposed = knowledge.copy();
  for (const cell of unproven(supposed, cells)) supposed.decide(cell, SAFE);
  return (yield* solve(supposed))?.logLayouts ?? LOG_ZERO;
}

function unproven(knowledge: Knowledge, cells: readonly Cell[]): Set<Cell> {
  return new Set(cells.filter((cell) => knowledge.findings[cell] !== SAFE));
}

/** What the numbers around one cell prove, as if the rest were hidden. */
function* knowledgeNear(
  position: Position,
  centre: Cell,
  reach: number,
): Steps<Knowledge> {
  const { numbers } = position;
  const knowledge = new Knowledge(position, position.mines);
  const seen = cellsWithin(position, centre, reach + 1);
  for (const cell of seen) {
    const isSafe = numbers[cell] !== HIDDEN || cell === position.start;
    if (isSafe) knowledge.decide(cell, SAFE);
  }
  for (const cell of cellsWithin(position, centre, reach)) {
    if (numbers[cell] !== HIDDEN) knowledge.read(cell, numbers[cell]);
  }
  yield 200 + 6 * seen.length + (numbers.length >> 4);
  yield* deduce(knowledge);
  return knowledge;
}

function verdictFromOdds(
  position: Position,
  cells: readonly Cell[],
  chances: Float64Array,
): Verdict {
  const cell = cells.reduce((a, b) => chances[b] > chances[a] ? b : a);
  const risk = chances[cell];
  if (risk === 0) return { kind: "safe" };

  let safest = cell;
  for (let other = 0; other < chances.length; other++) {
    if (position.numbers[other] !== HIDDEN) continue;
    const isBetter = chances[other] === chances[safest]
      ? squaredDistance(position, cell, other) <
        squaredDistance(position, cell, safest)
      : chances[other] < chances[safest];
    if (isBetter) safest = other;
  }
  return chances[safest] === 0
    ? { kind: "needless", cell, risk, safe: safest }
    : { kind: "forced", cell, risk, best: chances[safest], safest };
}
