import type { Budget, Work } from "../work.ts";
import { type Steps, withinBudget } from "./budget.ts";
import { knowledgeOf } from "./knowledge.ts";
import type { Position } from "./position.ts";
import { requireLayouts, solve } from "./weigh.ts";

/**
 * Each cell's exact chance of being a mine, with every layout that fits the
 * position equally likely. It is 0 or 1 only where that is provable.
 */
export function* odds(
  position: Position,
  budget: Budget,
): Work<Float64Array | undefined> {
  return yield* withinBudget(budget, chancesIn(position));
}

function* chancesIn(position: Position): Steps<Float64Array> {
  return requireLayouts(yield* solve(yield* knowledgeOf(position))).chances;
}
