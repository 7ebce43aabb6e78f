import { expect, test } from "vitest";
import { finishMs, paceOf, percentAt } from "../../../engine/matches/pace.ts";
import { rivalPace } from "../../../engine/matches/rival.ts";
import { dealShared } from "../../../engine/rules/deal.ts";
import { LEVEL_NAMES } from "../../../engine/rules/levels.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { seeded } from "../../support/random.ts";

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

test("a pace has the time at which each percent was first reached, though an undo took it back", () => {
  const options = classicOptions({ width: 11, height: 10, mines: 10 }, {});
  const splits = [[0, 2], [500, 4], [900, 2], [1200, 5]]
    .map(([elapsedMs, opened]) => ({ elapsedMs, opened }));
  const pace = paceOf(options, splits);
  expect(pace).toEqual([0, 0, 500, 500, 1200]);
  expect([499, 500, 9999].map((ms) => percentAt(pace, ms))).toEqual([2, 4, 5]);
  expect(finishMs(pace)).toBeUndefined();
});

test.each(LEVEL_NAMES)(
  "the computer clears %s in about the time that it is to match, and not evenly",
  (level) => {
    const random = seeded(7);
    const options = classicOptions(level, { deal: "no-guess" });
    const board = finish(dealShared(options, random, postBudget()));
    const pace = finish(
      rivalPace("own", { options, board, usualMs: 100_000 }, random),
    );
    expect(pace).toEqual(pace.toSorted((a, b) => a - b));
    expect(pace[0]).toBeGreaterThan(0);
    expect(Math.abs(finishMs(pace) - 100_000)).toBeLessThanOrEqual(8000);
    const gaps = pace.slice(1).map((ms, i) => ms - pace[i]);
    expect(Math.max(...gaps)).toBeGreaterThan(2000);
  },
);
