import type { Cell } from "../board/grid.ts";
import { BATCH, type Steps, STEPS_TO_KEEP, TOO_LARGE } from "./budget.ts";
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
  readonly next: Int16Array;
  /** The fewest and the most mines that the group can hold. */
  least: number;
  most: number;
};

/**
 * Every way to satisfy a part, as the paths through its layers. The first has
 * one state, or none if there is no way, and so has the end.
 */
export type Sweep = readonly Layer[];

/** States must fit in 16 bits, and a layer be tidied between two pauses. */
const MAX_STATES = 30_000;

/** Keys are doubles, and must stay exact through a division. */
const MAX_KEY = 2 ** 52;

/** A half-done clue's digit in the key of a state: the mines it has so far. */
type Digit = {
  readonly minesNeeded: number;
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
    { minesNeeded: clue.minesNeeded, room: clue.cells.length, place: 0 }
  ));
  const layers: Layer[] = [];
  const halfDone: Digit[] = [];
  let keys = [0];
  let keyRange = 1;
  let cost = 50;

  for (const { cells, clues } of yield* sweepOrder(part)) {
    const touched = clues.map((clue) => digits[clue]);
    for (const digit of touched) {
      digit.room -= cells.length;
      if (digit.place > 0) continue;
      digit.place = keyRange;
      keyRange *= digit.minesNeeded + 1;
      halfDone.push(digit);
    }
    if (keyRange > MAX_KEY) yield TOO_LARGE;

    const choose = chooser(cells.length, touched, halfDone);
    keyRange = halfDone.reduce(
      (range, digit) => range * (digit.minesNeeded + 1),
      1,
    );
    const next = new Int16Array(keys.length * (cells.length + 1));
    const reached: Reached = { keys: [], states: new Map() };
    cost += 60;
    for (let state = 0; state < keys.length; state++) {
      choose(keys[state], reached, next, state * (cells.length + 1));
      if ((cost += STEPS_TO_KEEP * (cells.length + 1)) > BATCH) {
        yield reached.keys.length > MAX_STATES ? TOO_LARGE : cost;
        cost = 0;
      }
    }
    layers.push({ cells, states: keys.length, next, least: 0, most: 0 });
    keys = reached.keys;
  }
  yield cost;
  yield* dropDeadEnds(layers);
  return layers;
}

/** The states of the next layer so far: their keys, and each key's state. */
type Reached = {
  readonly keys: number[];
  readonly states: Map<number, number>;
};

/** Writes where each choice leads from one state into `next`, from `at` on. */
type Choose = (
  key: number,
  reached: Reached,
  next: Int16Array,
  at: number,
) => void;

/** Prepares a group, and takes the clues that it completes out of `halfDone`. */
function chooser(
  size: number,
  touched: readonly Digit[],
  halfDone: Digit[],
): Choose {
  const oldPlaces = touched.map((digit) => digit.place);
  // A completed digit's place is the one it has once those below it are gone.
  const dropped: { place: number; base: number }[] = [];
  let kept = 0;
  let place = 1;
  for (const digit of halfDone) {
    if (digit.room === 0) {
      dropped.push({ place, base: digit.minesNeeded + 1 });
    } else {
      digit.place = place;
      place *= digit.minesNeeded + 1;
      halfDone[kept++] = digit;
    }
  }
  while (halfDone.length > kept) halfDone.pop();
  let perMine = 0;
  for (const digit of touched) if (digit.room > 0) perMine += digit.place;

  return (key, { keys, states }, next, at) => {
    let least = 0;
    let most = size;
    for (let i = 0; i < touched.length; i++) {
      const { minesNeeded, room } = touched[i];
      const upper = Math.floor(key / oldPlaces[i]);
      const placed = upper -
        Math.floor(upper / (minesNeeded + 1)) * (minesNeeded + 1);
      least = Math.max(least, minesNeeded - placed - room);
      most = Math.min(most, minesNeeded - placed);
    }
    for (const { place, base } of dropped) {
      const upper = Math.floor(key / place);
      key += (Math.floor(upper / base) - upper) * place;
    }
    for (let mines = 0; mines <= size; mines++, key += perMine) {
      let state = mines < least || mines > most ? NOWHERE : states.get(key);
      if (state === undefined) states.set(key, state = keys.push(key) - 1);
      next[at + mines] = state;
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
