import { BATCH, type Steps, STEPS_TO_KEEP, TOO_LARGE } from "./budget.ts";
import { type Counts, LOG_ZERO, logAdd, logChoose, noCounts } from "./logs.ts";
import { type Layer, NOWHERE, type Sweep } from "./sweep.ts";

/** The ways to reach each state of a layer, by the mines laid on the way. */
export type Ways = {
  /** Each state has `span` counts, the first of them for `least` mines. */
  readonly least: number;
  readonly span: number;
  readonly counts: Counts;
};

/** More counts could not be set up between two pauses. */
const MAX_COUNTS = 250_000;

// Odds are rounded to this many parts, which makes equal chances equal again
// after they were summed in different orders.
const PRECISION = 1e12;

/** The ways to each layer of a sweep, and last those through the whole part. */
export function* countWays(swept: Sweep): Steps<Ways[]> {
  const layers: Ways[] = [{ least: 0, span: 1, counts: [0] }];
  // The fewest and the most mines on the way to each state.
  let fewest = [0];
  let most = [0];
  let cost = 20;
  for (let place = 0; place < swept.length; place++) {
    const layer = swept[place];
    const states = place + 1 < swept.length ? swept[place + 1].states : 1;
    fewest = extremes(layer, states, fewest, -1);
    if (layer.next.length > BATCH) yield layer.next.length;
    most = extremes(layer, states, most, 1);
    const least = fewest.reduce((a, b) => Math.min(a, b));
    const span = most.reduce((a, b) => Math.max(a, b)) - least + 1;
    if (states * span > MAX_COUNTS) yield TOO_LARGE;
    if ((cost += 30 + STEPS_TO_KEEP * states * span) > BATCH) {
      yield cost;
      cost = 0;
    }

    const from = layers[place];
    const to = { least, span, counts: noCounts(states * span) };
    layers.push(to);
    const size = layer.cells.length;
    for (let state = 0; state < layer.states; state++) {
      for (let mines = layer.least; mines <= layer.most; mines++) {
        const target = layer.next[state * (size + 1) + mines];
        if (target === NOWHERE) continue;
        const ways = logChoose(size, mines);
        const shift = target * span + from.least + mines - least;
        for (let i = 0; i < from.span; i++) {
          const count = from.counts[state * from.span + i];
          if (count === LOG_ZERO) continue;
          to.counts[shift + i] = logAdd(to.counts[shift + i], count + ways);
        }
        cost += 4 + 2 * from.span;
      }
      if (cost > BATCH) {
        yield cost;
        cost = 0;
      }
    }
  }
  yield cost;
  return layers;
}

/** Carries the most (`sign` 1) or the fewest (-1) mines across a layer. */
function extremes(
  layer: Layer,
  states: number,
  before: readonly number[],
  sign: number,
): number[] {
  const after: number[] = [];
  for (let state = 0; state < states; state++) after.push(NOWHERE);
  const choices = layer.cells.length + 1;
  for (let state = 0; state < layer.states; state++) {
    for (let mines = layer.least; mines <= layer.most; mines++) {
      const target = layer.next[state * choices + mines];
      if (target === NOWHERE) continue;
      const laid = before[state] + mines;
      if (after[target] === NOWHERE || sign * (laid - after[target]) > 0) {
        after[target] = laid;
      }
    }
  }
  return after;
}

/**
 * Goes back through a part and writes its cells' chances. `outside` counts the
 * ways to fill the rest of the board, for each count of the part's last layer,
 * as a share of all layouts.
 */
export function* writeChances(
  swept: Sweep,
  layers: readonly Ways[],
  outside: Counts,
  chances: Float64Array,
): Steps<void> {
  let ahead = outside;
  let cost = 10;
  for (let place = swept.length - 1; place >= 0; place--) {
    const layer = swept[place];
    const size = layer.cells.length;
    const from = layers[place];
    const to = layers[place + 1];
    const onward = noCounts(from.counts.length);
    const chance = new Chance(size);
    cost += 15 + onward.length;
    for (let state = 0; state < layer.states; state++) {
      for (let mines = layer.least; mines <= layer.most; mines++) {
        const target = layer.next[state * (size + 1) + mines];
        if (target === NOWHERE) continue;
        const ways = logChoose(size, mines);
        const shift = target * to.span + from.least + mines - to.least;
        for (let i = 0, at = state * from.span; i < from.span; i++, at++) {
          if (from.counts[at] === LOG_ZERO) continue;
          const rest = ways + ahead[shift + i];
          onward[at] = logAdd(onward[at], rest);
          chance.add(mines, from.counts[at] + rest);
        }
        cost += 2 + 4 * from.span;
      }
      if (cost > BATCH) {
        yield cost;
        cost = 0;
      }
    }
    for (const cell of layer.cells) chances[cell] = chance.value();
    ahead = onward;
  }
  yield cost;
}

/** Sums up the chance of a mine in each of some cells that are all alike. */
export class Chance {
  private mine = 0;
  private whole = 0;
  private canBeMine = false;
  private canBeSafe = false;

  constructor(private readonly cells: number) {}

  /** Adds the layouts, as a share of all, that put `mines` in these cells. */
  add(mines: number, logShare: number): void {
    if (logShare === LOG_ZERO) return;
    const share = Math.exp(logShare);
    this.mine += share * mines;
    this.whole += share * this.cells;
    if (mines > 0) this.canBeMine = true;
    if (mines < this.cells) this.canBeSafe = true;
  }

  /** 0 and 1 mean proven, so nothing else may be rounded to them. */
  value(): number {
    if (!this.canBeMine) return 0;
    if (!this.canBeSafe) return 1;
    const parts = Math.round(this.mine / this.whole * PRECISION);
    return Math.min(Math.max(parts, 1), PRECISION - 1) / PRECISION;
  }
}
