import type { Budget, Work } from "../work.ts";

/**
 * Solver work that yields what it has cost since it last yielded, and leaves
 * pausing and giving up to whoever runs it. Costs are weighted so that a step
 * is about 10 ns of any kind of work.
 */
export type Steps<T> = Generator<number, T, void>;

/** A yield is too dear for an inner loop, which saves up this many steps. */
export const BATCH = 4_000;

/** The cost of work that would not fit in memory: no budget pays for it. */
export const TOO_LARGE = Infinity;

const STEPS_PER_POST = 120_000_000;

// Far under the few milliseconds allowed, as code that has not been compiled
// yet runs many times slower.
const STEPS_PER_PAUSE = 30_000;

export function postBudget(): Budget {
  return { steps: STEPS_PER_POST };
}

/** Pays for `steps` out of the budget; `undefined` once that is spent. */
export function* metered<T>(
  budget: Budget,
  steps: Steps<T>,
): Work<T | undefined> {
  let sincePause = 0;
  while (budget.steps > 0) {
    const next = steps.next();
    if (next.done) return next.value;
    budget.steps = next.value < budget.steps ? budget.steps - next.value : 0;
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
export function* within<T>(
  allowance: number,
  steps: Steps<T>,
): Steps<T | undefined> {
  for (let left = allowance; left > 0;) {
    const next = steps.next();
    if (next.done) return next.value;
    yield next.value === TOO_LARGE ? BATCH : next.value;
    left -= next.value;
  }
  return undefined;
}
