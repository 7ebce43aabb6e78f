import { BATCH, type Steps } from "./budget.ts";
import { Chance, countWays, type Ways, writeChances } from "./count-ways.ts";
import { deduce } from "./deduce.ts";
import { type Knowledge, MINE, UNKNOWN } from "./knowledge.ts";
import { type Counts, LOG_ZERO, logAdd, logChoose, noCounts } from "./logs.ts";
import { type Sweep, sweepAll } from "./sweep.ts";

export type LayoutOdds = {
  /** The logarithm of the number of layouts that fit all that is known. */
  readonly logLayouts: number;
  /** For each cell, the share of those layouts that have a mine there. */
  readonly chances: Float64Array;
};

/** Deduces what it can and weighs the rest; `undefined` if no layout fits. */
export function* solve(knowledge: Knowledge): Steps<LayoutOdds | undefined> {
  if (!(yield* deduce(knowledge))) return undefined;
  return yield* weigh(knowledge, yield* sweepAll(knowledge));
}

/** A real position has the layout that it was played on, at least. */
export function requireLayouts(weighed: LayoutOdds | undefined): LayoutOdds {
  if (!weighed) throw new Error("No layout fits the position.");
  return weighed;
}

/** Joins the parts and the inner cells by the mine count. */
export function* weigh(
  knowledge: Knowledge,
  sweeps: readonly Sweep[],
): Steps<LayoutOdds | undefined> {
  const waysByPart: Ways[][] = [];
  // `before[i]` counts the ways to fill the parts ahead of part i, by how many
  // mines they use beyond their fewest.
  const before: Counts[] = [[0]];
  let innerCells = knowledge.unknownCells;
  let spareMines = knowledge.minesLeft;
  for (const swept of sweeps) {
    if (swept[0].states === 0) return undefined;
    const layers = yield* countWays(swept);
    const whole = layers[swept.length];
    waysByPart.push(layers);
    before.push(yield* convolve(before[before.length - 1], whole.counts));
    for (const layer of swept) innerCells -= layer.cells.length;
    spareMines -= whole.least;
  }

  const frontier = [...before[sweeps.length]];
  const inner = frontier.map((_, used) =>
    logChoose(innerCells, spareMines - used)
  );
  const logLayouts = frontier.reduce(
    (sum, count, used) => logAdd(sum, count + inner[used]),
    LOG_ZERO,
  );
  if (logLayouts === LOG_ZERO) return undefined;

  // The ways to fill all that comes after a part, by the mines used up to it.
  let after: Counts = inner.map((count) => count - logLayouts);
  const innerChance = new Chance(innerCells);
  frontier.forEach((count, used) =>
    innerChance.add(spareMines - used, count + after[used])
  );
  const chances = chancesOf(knowledge, innerChance.value());
  yield 100 + 10 * frontier.length + (chances.length >> 1);

  for (let part = sweeps.length - 1; part >= 0; part--) {
    const layers = waysByPart[part];
    const outside = yield* slide(before[part], after);
    yield* writeChances(sweeps[part], layers, outside, chances);
    after = yield* slide(layers[layers.length - 1].counts, after);
  }
  return { logLayouts, chances };
}

function chancesOf({ findings }: Knowledge, ofUnknown: number): Float64Array {
  const chances = new Float64Array(findings.length);
  for (let cell = 0; cell < findings.length; cell++) {
    if (findings[cell] === UNKNOWN) chances[cell] = ofUnknown;
    else if (findings[cell] === MINE) chances[cell] = 1;
  }
  return chances;
}

/** The counts for two things together, by the sum of their mines. */
export function* convolve(a: Counts, b: Counts): Steps<Counts> {
  const joined = noCounts(a.length + b.length - 1);
  for (let j = 0; j < b.length; j++) {
    for (let i = 0; i < a.length; i++) {
      joined[i + j] = logAdd(joined[i + j], a[i] + b[j]);
    }
    yield 10 + 3 * a.length;
  }
  return joined;
}

/** For each shift, the sum over i of `short[i]` times `long[i + shift]`. */
function* slide(short: Counts, long: Counts): Steps<Counts> {
  const sums = noCounts(long.length - short.length + 1);
  let cost = 10;
  for (let shift = 0; shift < sums.length; shift++) {
    for (let i = 0; i < short.length; i++) {
      sums[shift] = logAdd(sums[shift], short[i] + long[i + shift]);
    }
    if ((cost += 3 * short.length) > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  yield cost;
  return sums;
}
