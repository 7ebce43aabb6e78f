import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GRIDS } from "../../../engine/board/adjacency.ts";
import { neighbours } from "../../../engine/board/grid.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { countWays } from "../../../engine/solver/count-ways.ts";
import { knowledgeOf } from "../../../engine/solver/knowledge.ts";
import { odds } from "../../../engine/solver/odds.ts";
import { HIDDEN } from "../../../engine/solver/position.ts";
import { sweepAll } from "../../../engine/solver/sweep.ts";
import { finish } from "../../support/work.ts";
import knownOdds from "./known-odds.json" with { type: "json" };
import {
  bruteForceOdds,
  drawn,
  mismatches,
  openCells,
  scattered,
  serpent,
  smallPositionsOn,
} from "./positions.ts";

const LARGEST = { width: 100, height: 100 };

const oddsOf = (position) => finish(odds(position, postBudget()));
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** True odds add up to each number around it, and to the mine count overall. */
function expectToAddUp(position, chances) {
  expect(sum(chances)).toBeCloseTo(position.mines, 5);
  const errors = openCells(position).map((cell) =>
    sum(neighbours(position, cell).map((other) => chances[other])) -
    position.numbers[cell]
  );
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-9);
}

test.each(GRIDS)("odds equal those found by brute force: %s", (grid) => {
  fc.assert(
    fc.property(smallPositionsOn(grid), (position) => {
      const expected = bruteForceOdds(position);
      expect(mismatches(oddsOf(position), expected)).toEqual([]);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("odds equal those that another program computed", () => {
  for (const { mines, rows, probabilities } of knownOdds) {
    expect(mismatches(oddsOf(drawn(mines, rows)), probabilities)).toEqual([]);
  }
});

test("with nothing open, every cell has the board's density", () => {
  expect([...oddsOf(drawn(1, ["..", ".."]))]).toEqual([.25, .25, .25, .25]);
});

test("the hidden neighbours of a zero are safe", () => {
  expect([...oddsOf(drawn(1, ["0..", "..."]))]).toEqual([0, 0, .5, 0, 0, .5]);
});

test("a position that no layout fits is an error of ours", () => {
  expect(() => oddsOf(drawn(1, ["2.", ".."]))).toThrow("No layout fits");
});

test("hundreds of parts on the largest board do not overflow", () => {
  const position = scattered(1, LARGEST, 2000, 8);
  expectToAddUp(position, oddsOf(position));
});

test("one part with more layouts than a double holds does not overflow", () => {
  const position = serpent(25);
  const [swept] = finish(sweepAll(finish(knowledgeOf(position))));
  expect(Math.max(...finish(countWays(swept)).at(-1).counts))
    .toBeGreaterThan(Math.log(Number.MAX_VALUE));
  expectToAddUp(position, oddsOf(position));
});

/** 400 pairs of 1s, each of which one shared mine satisfies, or two apart. */
function pairsOfOnes(mines) {
  const numbers = new Int8Array(10_000).fill(HIDDEN);
  for (let row = 1; row < 100; row += 5) {
    for (let column = 1; column < 100; column += 5) {
      numbers[row * 100 + column] = numbers[row * 100 + column + 2] = 1;
    }
  }
  return { ...LARGEST, mines, numbers };
}

test("a mine count that leaves only the rarest layouts is still exact", () => {
  const chances = oddsOf(pairsOfOnes(400));
  expect(chances[0]).toBe(0);
  expect(chances[2]).toBeCloseTo(1 / 3, 9);
  expect(chances[9999]).toBe(0);
});

test("one spare mine leaves no cell provably safe", () => {
  const position = pairsOfOnes(401);
  const chances = oddsOf(position);
  expect(chances.filter((chance) => chance === 0)).toHaveLength(800);
  expectToAddUp(position, chances);
});
