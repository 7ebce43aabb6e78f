import { expect, test } from "vitest";
import {
  CAREFUL,
  DETECTORLESS,
  mean,
  runsOf,
} from "../../bench/solver/expedition.ts";

// A short run of the simulation behind docs/performance.md, so that a change of the terms is noticed.
test("by the solver's play a run lasts minutes, and detectors are worth half as much again", () => {
  const [careful, without] = [CAREFUL, DETECTORLESS].map((player) =>
    runsOf(player, 80)
  );
  const scoreOf = (runs) => mean(runs.map(({ score }) => score));
  const medianMs =
    careful.map(({ elapsedMs }) => elapsedMs).sort((a, b) => a - b)[40];
  expect(careful.filter(({ round }) => round === 1).length).toBeLessThan(4);
  expect(medianMs).toBeGreaterThanOrEqual(180_000);
  expect(medianMs).toBeLessThanOrEqual(480_000);
  expect(scoreOf(careful) / scoreOf(without)).toBeGreaterThanOrEqual(1.5);
});
