import { MAX_SIDE } from "../board/grid.ts";

/**
 * Layouts are counted in logarithms. A large board has more of them than a
 * double can hold, and two counts can differ by more than its whole range, so
 * no common scale would do. Only a count of exactly none is `LOG_ZERO`, which keeps
 * "impossible" apart from "very unlikely".
 */
export const LOG_ZERO = -Infinity;

const LOG_FACTORIALS = new Float64Array(MAX_SIDE * MAX_SIDE + 1);
for (let n = 2; n < LOG_FACTORIALS.length; n++) {
  LOG_FACTORIALS[n] = LOG_FACTORIALS[n - 1] + Math.log(n);
}

export function logChoose(cells: number, mines: number): number {
  if (mines < 0 || mines > cells) return LOG_ZERO;
  return LOG_FACTORIALS[cells] - LOG_FACTORIALS[mines] -
    LOG_FACTORIALS[cells - mines];
}

export function logAdd(a: number, b: number): number {
  if (a === LOG_ZERO) return b;
  if (b === LOG_ZERO) return a;
  return Math.max(a, b) + Math.log(1 + Math.exp(-Math.abs(a - b)));
}

/**
 * A long list is a typed array, which the garbage collector does not pause the
 * server to copy. A short one is a plain array, which is much quicker to make.
 */
export type Counts = number[] | Float64Array;

const LONG_LIST = 200;

export function noCounts(length: number): Counts {
  if (length > LONG_LIST) return new Float64Array(length).fill(LOG_ZERO);
  const counts = new Array<number>(length);
  for (let i = 0; i < length; i++) counts[i] = LOG_ZERO;
  return counts;
}
