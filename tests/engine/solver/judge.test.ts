import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GRIDS } from "../../../engine/board/adjacency.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { judge } from "../../../engine/solver/judge.ts";
import { odds } from "../../../engine/solver/odds.ts";
import { finish } from "../../support/work.ts";
import {
  bruteForceOdds,
  cellNamed,
  drawn,
  hiddenCells,
  scattered,
  smallPositionsOn,
} from "./positions.ts";

function judged(position, ...names) {
  const cells = names.map((name) => cellNamed(position, name));
  return finish(judge(position, cells, postBudget()));
}

test("opening provably safe cells is safe", () => {
  const position = drawn(2, ["11...", "....."]);
  expect(judged(position, "C1", "C2")).toEqual({ kind: "safe" });
});

test("a cell that only the mine count clears is safe", () => {
  expect(judged(drawn(1, ["1...", "...."]), "D2")).toEqual({ kind: "safe" });
});

test("a needless risk names the riskiest cell and the nearest safe one", () => {
  const position = drawn(2, ["11...", "....."]);
  expect(judged(position, "C1", "E1", "B2")).toEqual({
    kind: "needless",
    cell: cellNamed(position, "B2"),
    risk: 0.5,
    chordRisk: expect.closeTo(5 / 8, 9),
    safe: cellNamed(position, "C2"),
  });
});

test("a forced risk is set against the lowest on the board", () => {
  const position = drawn(2, ["1....", "....."]);
  expect(judged(position, "B1")).toEqual({
    kind: "forced",
    cell: cellNamed(position, "B1"),
    risk: expect.closeTo(1 / 3, 9),
    best: expect.closeTo(1 / 6, 9),
    safest: cellNamed(position, "C1"),
  });
});

test.each(GRIDS)("every judgement agrees with brute force: %s", (grid) => {
  fc.assert(
    fc.property(smallPositionsOn(grid), fc.nat(), (position, pick) => {
      const chances = bruteForceOdds(position);
      const hidden = hiddenCells(position);
      const cell = hidden[pick % hidden.length];
      const best = Math.min(...hidden.map((other) => chances[other]));
      const risk = expect.closeTo(chances[cell], 9);
      const found = finish(judge(position, [cell], postBudget()));
      if (chances[cell] === 0) {
        expect(found).toEqual({ kind: "safe" });
      } else if (best === 0) {
        expect(found).toMatchObject({ kind: "needless", cell, risk });
        expect(hidden).toContain(found.safe);
        expect(chances[found.safe]).toBe(0);
      } else {
        expect(found).toMatchObject({ kind: "forced", cell, risk });
        expect(found.best).toBeCloseTo(best, 9);
        expect(chances[found.safest]).toBeCloseTo(best, 9);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("one budget judges a thousand safe moves on the largest board", () => {
  const position = scattered(5, { width: 100, height: 100 }, 2000, 70);
  const chances = finish(odds(position, postBudget()));
  const safe = hiddenCells(position).filter((cell) => chances[cell] === 0);
  const budget = postBudget();
  const kinds = safe.slice(0, 1000)
    .map((cell) => finish(judge(position, [cell], budget))?.kind);
  expect(kinds).toEqual(Array(1000).fill("safe"));
});
