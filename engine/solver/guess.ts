import type { Cell } from "../board/grid.ts";
import { type Steps, withStepLimit } from "./budget.ts";
import { deduce } from "./deduce.ts";
import { endgameGuess } from "./endgame.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "./knowledge.ts";
import { type LayoutOdds, solve } from "./weigh.ts";

/** With no more layouts than this left, every line of play is tried. */
const ENDGAME_LAYOUTS = 400;
const ENDGAME_STEPS = 5_000_000;

const LOOKAHEAD_STEPS = 20_000_000;
const FRONTIER_CANDIDATES = 10;
const INNER_CANDIDATES = 4;

/** A guess that proves another cell safe tends to lead to more. */
const PROGRESS_BONUS = 1.04;

/** Chances that differ by less than this differ only by rounding. */
const TOLERANCE = 1e-9;

type Candidate = {
  readonly cell: Cell;
  readonly risk: number;
  /** The fewer unknown cells around it, the more its number will tell. */
  readonly crowding: number;
};

type Choice = { cell: Cell; score: number };

/** The cell most likely to lead to a win, where none is provably safe. */
export function* bestGuess(
  knowledge: Knowledge,
  weighed: LayoutOdds,
): Steps<Cell> {
  const { chances } = weighed;
  for (let cell = 0; cell < chances.length; cell++) {
    if (chances[cell] === 1 && knowledge.findings[cell] === UNKNOWN) {
      knowledge.decide(cell, MINE);
    }
  }
  yield chances.length;
  yield* deduce(knowledge);
  if (knowledge.unknownCells === 0) throw new Error("No safe cell is hidden.");

  if (weighed.logLayouts <= Math.log(ENDGAME_LAYOUTS)) {
    const cell = yield* withStepLimit(ENDGAME_STEPS, endgameGuess(knowledge));
    if (cell !== undefined) return cell;
  }
  const cells = yield* candidates(knowledge, chances);
  const best = { cell: cells[0], score: 0 };
  yield* withStepLimit(
    LOOKAHEAD_STEPS,
    improveChoice(knowledge, weighed, cells, best),
  );
  return best.cell;
}

/**
 * The cells worth a closer look, the safest first. Inner cells are all equally
 * safe, so they get a list of their own, or they would crowd out the frontier.
 */
function* candidates(
  knowledge: Knowledge,
  chances: Float64Array,
): Steps<Cell[]> {
  const { findings, rings } = knowledge;
  const frontier: Candidate[] = [];
  const inner: Candidate[] = [];
  for (let cell = 0; cell < findings.length; cell++) {
    if (findings[cell] !== UNKNOWN) continue;
    let crowding = 0;
    for (const other of rings.cells(cell)) {
      if (findings[other] !== UNKNOWN) continue;
      // A frontier cell counts for less, as some numbers already give information about it.
      crowding += knowledge.isInner(other) ? 3 : 1;
    }
    const candidate = { cell, risk: chances[cell], crowding };
    if (knowledge.isInner(cell)) keepBest(inner, INNER_CANDIDATES, candidate);
    else keepBest(frontier, FRONTIER_CANDIDATES, candidate);
    yield 40;
  }
  return [...frontier, ...inner].sort(compareCandidates).map(({ cell }) =>
    cell
  );
}

function compareCandidates(a: Candidate, b: Candidate): number {
  return a.risk - b.risk || a.crowding - b.crowding;
}

function keepBest(best: Candidate[], count: number, next: Candidate): void {
  const place = best.findIndex((kept) => compareCandidates(next, kept) < 0);
  if (place >= 0) best.splice(place, 0, next);
  else best.push(next);
  if (best.length > count) best.pop();
}

/** Keeps `best` up to date, so that stopping early still leaves a choice. */
function* improveChoice(
  knowledge: Knowledge,
  weighed: LayoutOdds,
  cells: readonly Cell[],
  best: Choice,
): Steps<void> {
  for (const cell of cells) {
    const score = yield* scoreOf(knowledge, weighed, cell, best.score);
    if (score > best.score + TOLERANCE) Object.assign(best, { cell, score });
  }
}

/**
 * The chance of surviving this guess and the safest move after it, over all the
 * numbers that the cell can show. It is 0 once `toBeat` is out of reach.
 */
function* scoreOf(
  knowledge: Knowledge,
  { chances, logLayouts }: LayoutOdds,
  cell: Cell,
  toBeat: number,
): Steps<number> {
  const around = knowledge.rings.cells(cell);
  const least = around.filter((other) => chances[other] === 1).length;
  const safety = 1 - chances[cell];
  let untried = safety;
  let score = 0;
  for (let number = least; number <= around.length; number++) {
    if (untried < TOLERANCE) break;
    if (score + untried * PROGRESS_BONUS <= toBeat) return 0;
    const after = knowledge.copy();
    after.decide(cell, SAFE);
    after.read(cell, number);
    yield 300 + chances.length;
    const next = yield* solve(after);
    if (!next) continue;

    const share = Math.exp(next.logLayouts - logLayouts);
    const risk = lowestRisk(knowledge, cell, next.chances);
    // A cell with only one possible number tells nothing, so it can wait.
    if (risk > 0 && share > safety - TOLERANCE) return 0;
    untried -= share;
    score += share * (risk === 0 ? PROGRESS_BONUS : 1 - risk);
  }
  return score;
}

/** The risk of the safest move after one; none if that one wins the game. */
function lowestRisk(
  { findings }: Knowledge,
  opened: Cell,
  chances: Float64Array,
): number {
  let lowest = 1;
  for (let cell = 0; cell < chances.length; cell++) {
    if (findings[cell] !== UNKNOWN || cell === opened) continue;
    lowest = Math.min(lowest, chances[cell]);
  }
  return lowest === 1 ? 0 : lowest;
}
