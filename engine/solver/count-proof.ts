// The steps of a proof that rests on the number of mines left.
import { allCells, type Cell } from "../board/grid.ts";
import { type Steps, withStepLimit } from "./budget.ts";
import { countWays } from "./count-ways.ts";
import { deduce } from "./deduce.ts";
import { type Knowledge, knowledgeOf, MINE, SAFE } from "./knowledge.ts";
import { LOG_ZERO } from "./logs.ts";
import { type Clue, cluesOf } from "./parts.ts";
import { HIDDEN, type Position } from "./position.ts";
import { decidingStep, type Step, step } from "./proof.ts";
import { sweepAll } from "./sweep.ts";

/** Limits on the search for numbers that simply add up to the mines left, which make the easiest proof. */
const ADDING_STEPS = 100_000;
const MAX_ADDED = 12;

/** All that the numbers prove without the mine count. */
export function* knowledgeWithoutMineCount(
  position: Position,
): Steps<Knowledge> {
  const knowledge = yield* knowledgeOf(position);
  yield* deduce(knowledge);
  for (const { cells, least, most } of (yield* sweepAll(knowledge)).flat()) {
    if (most > 0 && least < cells.length) continue;
    for (const cell of cells) knowledge.decide(cell, most > 0 ? MINE : SAFE);
    yield 10 * cells.length;
  }
  return knowledge;
}

/** The steps for a cell that only the mine count settles. */
export function* countSteps(
  position: Position,
  knowledge: Knowledge,
  cell: Cell,
  isMine: boolean,
): Steps<Step[]> {
  const { findings, minesLeft } = knowledge;
  const hidden = allCells(position)
    .filter((each) => position.numbers[each] === HIDDEN);
  const mines = hidden.filter((each) => findings[each] === MINE);
  const proven = decidingStep("proven", mines, true);
  yield 5 * findings.length;
  const clues = yield* cluesOf(knowledge);

  const apart = clues.filter(({ cells }) => !cells.includes(cell));
  const added = isMine ? undefined : yield* withStepLimit(
    ADDING_STEPS,
    disjointCluesSumming(apart, minesLeft, MAX_ADDED),
  );
  const { most, least } = yield* nearestTotals(knowledge, cell, isMine);
  const isSpare = !isMine && most === undefined && knowledge.isInner(cell);
  const needing = added ?? (isSpare ? clues : undefined);
  if (needing) {
    const cells = [...new Set(needing.flatMap((clue) => clue.cells))];
    const numbers = needing.map(({ number }) => number);
    const need = step("need", cells, { numbers, least: minesLeft });
    const noneLeft = decidingStep("none-left", [cell], false);
    return minesLeft > 0 ? [proven, need, noneLeft] : [proven, noneLeft];
  }
  const rule = most === undefined
    ? "over"
    : least === undefined
    ? "under"
    : "gap";
  const rest = hidden.filter((each) => findings[each] !== MINE);
  return [
    proven,
    decidingStep("suppose", [cell], !isMine),
    step(rule, rest, {
      numbers: clues.map(({ number }) => number),
      least: least ?? 0,
      most: most ?? rest.length,
    }),
    decidingStep("so", [cell], isMine),
  ];
}

/** At most `most` clues that share no cell, and owe `mines` between them. */
function* disjointCluesSumming(
  clues: readonly Clue[],
  mines: number,
  most: number,
): Steps<Clue[] | undefined> {
  if (mines === 0) return [];
  for (const [place, clue] of most > 0 ? clues.entries() : []) {
    if (clue.minesNeeded > mines) continue;
    const others = clues.slice(place + 1).filter(({ cells }) =>
      !cells.some((cell) => clue.cells.includes(cell))
    );
    yield 30 + 10 * clues.length;
    const rest = yield* disjointCluesSumming(
      others,
      mines - clue.minesNeeded,
      most - 1,
    );
    if (rest) return [clue, ...rest];
  }
  return undefined;
}

/**
 * Were the cell not what it is, the unknown cells could not hold the mines that
 * are left. These are the totals next below and above that they could hold.
 */
function* nearestTotals(
  knowledge: Knowledge,
  cell: Cell,
  isMine: boolean,
): Steps<{ most?: number; least?: number }> {
  const supposed = knowledge.copy();
  supposed.decide(cell, isMine ? SAFE : MINE);
  let inner = supposed.unknownCells;
  let totals = new Set([isMine ? 0 : 1]);
  for (const swept of yield* sweepAll(supposed)) {
    const { least, counts } = (yield* countWays(swept))[swept.length];
    const sums = new Set<number>();
    for (const [more, count] of counts.entries()) {
      if (count === LOG_ZERO) continue;
      for (const total of totals) sums.add(total + least + more);
      yield 5 * totals.size;
    }
    totals = sums;
    for (const layer of swept) inner -= layer.cells.length;
  }
  const sorted = [...totals].sort((a, b) => a - b);
  return {
    most: sorted.map((total) => total + inner)
      .findLast((total) => total < knowledge.minesLeft),
    least: sorted.find((total) => total > knowledge.minesLeft),
  };
}
