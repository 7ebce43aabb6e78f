import type { Budget, Work } from "../work.ts";

/**
 * Solver work that yields what it has cost since it last yielded, and leaves
 * pausing and giving up to whoever runs it. Costs are weighted so that a step
 * is about 10 ns of any kind of work.
 */
export type Steps<T> = Generator<number, T, void>;

/** Yielding is slow, so an inner loop adds up this many steps before it yields. */
export const BATCH = 4_000;

/**
 * Keeping a number is charged well above the time that it takes, so that the
 * budget bounds memory too: to about eight million numbers for a post.
 */
export const STEPS_TO_KEEP = 12;

/** Yielded by work that has grown hopelessly large. It is never resumed. */
export const TOO_LARGE = Infinity;

const STEPS_PER_POST = 100_000_000;

// Far under the few milliseconds allowed, as code that has not been compiled
// yet runs many times slower.
const STEPS_PER_PAUSE = 30_000;

/** The solver's budget for one request. */
export function postBudget(): Budget {
  return { steps: STEPS_PER_POST };
}

/** Pays for `steps` out of the budget; `undefined` if that is not enough. */
export function* withinBudget<T>(
  budget: Budget,
  steps: Steps<T>,
): Work<T | undefined> {
  let sincePause = 0;
  while (budget.steps > 0) {
    const next = steps.next();
    if (next.done) return next.value;
    if (next.value === TOO_LARGE) break;
    budget.steps = Math.max(budget.steps - next.value, 0);
    sincePause += next.value;
    if (sincePause >= STEPS_PER_PAUSE) {
      sincePause = 0;
      yield;
    }
  }
  return undefined;
}

/**
 * Gives optional work an allowance; `undefined` if it needs more. The allowance
 * is fixed, not a share of what is left, so that no answer depends on what the
 * budget was spent on before.
 */
export function* withStepLimit<T>(
  allowance: number,
  steps: Steps<T>,
): Steps<T | undefined> {
  for (let left = allowance; left > 0;) {
    const next = steps.next();
    if (next.done) return next.value;
    if (next.value === TOO_LARGE) break;
    yield next.value;
    left -= next.value;
  }
  return undefined;
}
