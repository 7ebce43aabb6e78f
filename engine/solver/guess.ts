import type { Cell } from "../grid.ts";
import { type Steps, within } from "./budget.ts";
import { deduce } from "./deduce.ts";
import { endgameGuess } from "./endgame.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "./knowledge.ts";
import { ringCells, ringSize } from "./ring.ts";
import { solve, type Weighed } from "./weigh.ts";

export const T = {
  layouts: 1000,
  endSteps: 10_000_000,
  slack: 0.88,
  progress: 0.05,
  second: 0.2,
  inner: 6,
  cands: 20,
  coin: 1,
};

const LOOKAHEAD_STEPS = 20_000_000;

/** The cell most likely to lead to a win, where none is provably safe. */
export function* bestGuess(
  knowledge: Knowledge,
  weighed: Weighed,
): Steps<Cell> {
  const { chances } = weighed;
  for (let cell = 0; cell < chances.length; cell++) {
    if (chances[cell] === 1 && knowledge.verdicts[cell] === UNKNOWN) {
      knowledge.settle(cell, MINE);
    }
  }
  yield chances.length;
  yield* deduce(knowledge);
  if (knowledge.unknownCells === 0) throw new Error("No safe cell is hidden.");

  if (weighed.logLayouts <= Math.log(T.layouts)) {
    const cell = yield* within(T.endSteps, endgameGuess(knowledge));
    if (cell !== undefined) return cell;
  }
  const tossed = T.coin ? yield* coinToss(knowledge) : undefined;
  if (tossed !== undefined) return tossed;

  const candidates = yield* candidatesOf(knowledge, chances);
  const best = { cell: candidates[0], score: 0 };
  yield* within(LOOKAHEAD_STEPS, compare(knowledge, weighed, candidates, best));
  return best.cell;
}

/**
 * One of two cells that hold one mine and that no number can ever tell apart.
 * That risk must be taken some time, and taken now, what it shows is free.
 */
function* coinToss(knowledge: Knowledge): Steps<Cell | undefined> {
  const { unknown, owed, offsets, verdicts } = knowledge;
  const witnesses = (cell: Cell, twin: Cell): string =>
    ringCells(offsets, cell, knowledge.around(cell))
      .filter((other) => other !== twin && verdicts[other] !== MINE).join();
  for (let number = 0; number < unknown.length; number++) {
    if (owed[number] !== 1 || ringSize(unknown[number]) !== 2) continue;
    const [a, b] = ringCells(offsets, number, unknown[number]);
    if (witnesses(a, b) === witnesses(b, a)) return a;
    yield 100;
  }
  return undefined;
}

/** The cells that are nearly the safest, the safest first. */
function* candidatesOf(
  knowledge: Knowledge,
  chances: Float64Array,
): Steps<Cell[]> {
  const { verdicts, offsets } = knowledge;
  const frontier: { cell: Cell; unknown: number }[] = [];
  const inner: typeof frontier = [];
  for (let cell = 0; cell < verdicts.length; cell++) {
    if (verdicts[cell] !== UNKNOWN) continue;
    const around = ringCells(offsets, cell, knowledge.around(cell));
    if (knowledge.isInner(cell)) {
      const unknown = around.filter((other) =>
        knowledge.isInner(other)
      ).length + 0.3 * around.filter((other) =>
            verdicts[other] === UNKNOWN && !knowledge.isInner(other)
          ).length;
      inner.push({ cell, unknown });
    } else {frontier.push({
        cell,
        unknown: around.filter((other) => verdicts[other] === UNKNOWN).length,
      });}
    yield 40;
  }
  inner.sort((a, b) => a.unknown - b.unknown);
  const sorted = [...frontier, ...inner.slice(0, T.inner)]
    .sort((a, b) => chances[a.cell] - chances[b.cell] || a.unknown - b.unknown)
    .map(({ cell }) => cell);
  return sorted.slice(0, T.cands);
}

/** Keeps `best` up to date, so that stopping early still leaves a choice. */
function* compare(
  knowledge: Knowledge,
  weighed: Weighed,
  candidates: readonly Cell[],
  best: { cell: Cell; score: number },
): Steps<void> {
  for (const cell of candidates) {
    const score = yield* scoreOf(knowledge, weighed, cell, best.score);
    if (score > best.score) Object.assign(best, { cell, score });
  }
}

function* scoreOf(
  knowledge: Knowledge,
  { chances, logLayouts }: Weighed,
  cell: Cell,
  toBeat: number,
): Steps<number> {
  const around = ringCells(knowledge.offsets, cell, knowledge.around(cell));
  const least = around.filter((other) => chances[other] === 1).length;
  const most = around.filter((other) => chances[other] > 0).length;
  let untried = 1 - chances[cell];
  let score = 0;
  for (let number = least; number <= most && untried > 1e-9; number++) {
    if (score + untried * (1 + T.progress) <= toBeat) return 0;
    const after = knowledge.copy();
    after.settle(cell, SAFE);
    after.read(cell, number);
    yield 200 + chances.length;
    const next = yield* solve(after);
    if (!next) continue;
    const share = Math.exp(next.logLayouts - logLayouts);
    if (
      share > 1 - chances[cell] - 1e-9 &&
      outlook(knowledge, cell, next.chances) <= 1
    ) return 1e-6 * share;
    untried -= share;
    score += share * outlook(knowledge, cell, next.chances);
  }
  return score;
}

function outlook(
  { verdicts }: Knowledge,
  opened: Cell,
  chances: Float64Array,
): number {
  let lowest = 1;
  let second = 1;
  for (let cell = 0; cell < chances.length; cell++) {
    if (verdicts[cell] !== UNKNOWN || cell === opened) continue;
    second = Math.min(second, Math.max(lowest, chances[cell]));
    lowest = Math.min(lowest, chances[cell]);
  }
  if (lowest === 1) return 1 + T.progress;
  return (1 - lowest) * (1 - T.second) + (1 - second) * T.second +
    (lowest === 0 ? T.progress : 0);
}
