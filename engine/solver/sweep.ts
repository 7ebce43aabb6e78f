import type { Cell } from "../grid.ts";
import { BATCH, type Steps, TOO_LARGE } from "./budget.ts";
import type { Knowledge } from "./knowledge.ts";
import { cluesOf, type Part, partsOf, sweepOrder } from "./parts.ts";

export const NOWHERE = -1;

/** The choice of how many mines one group holds. */
export type Layer = {
  readonly cells: readonly Cell[];
  /** How many states the earlier choices can lead to. */
  states: number;
  /**
   * At `state * (cells.length + 1) + mines`: the state of the next layer that
   * this choice leads to, or `NOWHERE`.
   */
  readonly next: number[];
  /** The fewest and the most mines that the group can hold. */
  least: number;
  most: number;
};

/**
 * Every way to satisfy a part, as the paths through its layers. The first has
 * one state, or none if there is no way, and so has the end.
 */
export type Sweep = readonly Layer[];

const MAX_STATES = 30_000;
const MAX_CHOICES = 4_000_000;
const MAX_KEY = 2 ** 52;

/** A half-done clue's digit in the key of a state: the mines it has so far. */
type Digit = {
  readonly owed: number;
  /** Its cells that have not been swept. */
  room: number;
  /** The value of a 1 in this digit; 0 before the clue is met. */
  place: number;
};

/**
 * Goes through a part group by group. Choices that leave the half-done clues
 * owing the same have the same future, so they merge into one state.
 */
export function* sweep(part: Part): Steps<Sweep> {
  const digits = part.clues.map((clue): Digit => (
    { owed: clue.owed, room: clue.cells.length, place: 0 }
  ));
  const layers: Layer[] = [];
  const halfDone: Digit[] = [];
  let keys = [0];
  let keyRange = 1;
  let choices = 0;
  let cost = 50;

  for (const { cells, clues } of yield* sweepOrder(part)) {
    const touched = clues.map((clue) => digits[clue]);
    for (const digit of touched) {
      digit.room -= cells.length;
      if (digit.place > 0) continue;
      digit.place = keyRange;
      keyRange *= digit.owed + 1;
      halfDone.push(digit);
    }
    choices += keys.length * (cells.length + 1);
    if (keyRange > MAX_KEY || choices > MAX_CHOICES) yield TOO_LARGE;

    const choose = chooser(cells.length, touched, halfDone);
    keyRange = halfDone.reduce((range, digit) => range * (digit.owed + 1), 1);
    const next: number[] = [];
    const states = new Map<number, number>();
    const nextKeys: number[] = [];
    cost += 60;
    for (const key of keys) {
      choose(key, next, states, nextKeys);
      if ((cost += 12 + 5 * cells.length) > BATCH) {
        yield nextKeys.length > MAX_STATES ? TOO_LARGE : cost;
        cost = 0;
      }
    }
    layers.push({ cells, states: keys.length, next, least: 0, most: 0 });
    keys = nextKeys;
  }
  yield cost;
  yield* dropDeadEnds(layers);
  return layers;
}

/**
 * Takes the clues that a group completes out of `halfDone`, and returns what
 * appends one state's choices for that group to `next`.
 */
function chooser(
  size: number,
  touched: readonly Digit[],
  halfDone: Digit[],
): (
  key: number,
  next: number[],
  states: Map<number, number>,
  nextKeys: number[],
) => void {
  const oldPlaces = touched.map((digit) => digit.place);
  // Each completed digit, as its place once those below it are gone, and its base.
  const dropped: number[] = [];
  let kept = 0;
  let place = 1;
  for (const digit of halfDone) {
    if (digit.room === 0) {
      dropped.push(place, digit.owed + 1);
    } else {
      digit.place = place;
      place *= digit.owed + 1;
      halfDone[kept++] = digit;
    }
  }
  while (halfDone.length > kept) halfDone.pop();
  let perMine = 0;
  for (const digit of touched) if (digit.room > 0) perMine += digit.place;

  return (key, next, states, nextKeys) => {
    let least = 0;
    let most = size;
    for (let i = 0; i < touched.length; i++) {
      const { owed, room } = touched[i];
      const upper = Math.floor(key / oldPlaces[i]);
      const placed = upper - Math.floor(upper / (owed + 1)) * (owed + 1);
      least = Math.max(least, owed - placed - room);
      most = Math.min(most, owed - placed);
    }
    for (let i = 0; i < dropped.length; i += 2) {
      const upper = Math.floor(key / dropped[i]);
      key += (Math.floor(upper / dropped[i + 1]) - upper) * dropped[i];
    }
    for (let mines = 0; mines <= size; mines++, key += perMine) {
      let state = mines < least || mines > most ? NOWHERE : states.get(key);
      if (state === undefined) states.set(key, state = nextKeys.push(key) - 1);
      next.push(state);
    }
  };
}

/** Keeps only the states from which the end can be reached, renumbered. */
function* dropDeadEnds(layers: Layer[]): Steps<void> {
  let renumbered = [0];
  let cost = 0;
  for (let place = layers.length - 1; place >= 0; place--) {
    const layer = layers[place];
    const { next } = layer;
    const choices = layer.cells.length + 1;
    const numbers: number[] = [];
    let alive = 0;
    layer.least = choices;
    for (let state = 0; state < layer.states; state++) {
      let leadsOn = false;
      for (let mines = 0; mines < choices; mines++) {
        const old = next[state * choices + mines];
        const target = old === NOWHERE ? NOWHERE : renumbered[old];
        next[alive * choices + mines] = target;
        if (target === NOWHERE) continue;
        leadsOn = true;
        layer.least = Math.min(layer.least, mines);
        layer.most = Math.max(layer.most, mines);
      }
      numbers.push(leadsOn ? alive++ : NOWHERE);
    }
    layer.states = alive;
    renumbered = numbers;
    if ((cost += 10 + next.length) > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  yield cost;
}

export function* sweepAll(knowledge: Knowledge): Steps<Sweep[]> {
  const sweeps: Sweep[] = [];
  for (const part of yield* partsOf(yield* cluesOf(knowledge))) {
    sweeps.push(yield* sweep(part));
  }
  return sweeps;
}

/** The cells that a part's numbers prove safe without the mine count. */
export function safeCells(swept: Sweep): Cell[] {
  return swept.filter((layer) => layer.most === 0).flatMap(({ cells }) =>
    cells
  );
}
