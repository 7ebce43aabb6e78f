import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GRIDS } from "../../../engine/board/adjacency.ts";
import { cellName, neighbours } from "../../../engine/board/grid.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { hint } from "../../../engine/solver/hint.ts";
import { HIDDEN } from "../../../engine/solver/position.ts";
import { numbersIn } from "../../../engine/solver/proof.ts";
import { checkProof } from "./proof-checker.ts";
import { finish } from "../../support/work.ts";
import {
  bruteForceOdds,
  drawn,
  hiddenCells,
  layoutsFitting,
  layoutsOf,
  openCells,
  smallPositions,
  smallPositionsOn,
} from "./positions.ts";

const hintOn = (position) => finish(hint(position, postBudget()));

const numbersOf = ({ proof }) => numbersIn(proof?.steps ?? []);

function named(mines, rows) {
  const position = drawn(mines, rows);
  const found = hintOn(position);
  const names = (cells) => cells.map((cell) => cellName(position, cell));
  return {
    kind: found.kind,
    risk: found.risk,
    cell: cellName(position, found.cell),
    numbers: names(numbersOf(found)),
    mines: names(found.proof?.steps.at(-1).mines ?? []),
  };
}

test("a zero's hidden neighbour needs no other reason", () => {
  expect(named(1, ["0..", "01."])).toMatchObject({
    kind: "one-number",
    cell: "B1",
    numbers: ["A1"],
    mines: [],
  });
});

test("one number names its mine, after the number that proves the mine", () => {
  expect(named(2, ["1.1..", "111.."])).toEqual({
    kind: "one-number",
    cell: "D1",
    numbers: ["A1", "C1"],
    mines: ["B1"],
  });
});

test("two numbers say how many mines lie in the cells that they share", () => {
  expect(named(2, ["11...", "....."])).toEqual({
    kind: "two-numbers",
    cell: "C1",
    numbers: ["A1", "B1"],
    mines: [],
  });
  expect(hintOn(drawn(2, ["11...", "....."])).proof.steps[0])
    .toMatchObject({ rule: "at-least", cells: [5, 6], least: 1 });
});

test("a wider argument names just the numbers that it needs", () => {
  const found = named(4, ["..2...", "......", "..1.21"]);
  expect(found).toMatchObject({ kind: "wider", cell: "B2" });
  expect(found.numbers.toSorted()).toEqual(["C3", "E3", "F3"]);
});

test("the mine count clears the cells that no number touches", () => {
  expect(named(1, ["1...", "...."])).toMatchObject({
    kind: "mine-count",
    cell: "C1",
    numbers: ["A1"],
  });
});

test("with no safe cell, a guess comes with its risk", () => {
  expect(named(1, ["1.", "1."])).toMatchObject({ kind: "guess", risk: 0.5 });
});

test("a guess on an untouched board is a corner, where openings are likeliest", () => {
  const found = named(10, Array(9).fill("........."));
  expect(["A1", "I1", "A9", "I9"]).toContain(found.cell);
});

function provesSafe(position, numbers, cell) {
  const { touched, layouts } = layoutsFitting(position, numbers);
  return touched.includes(cell) && !layouts.some((laid) => laid.includes(cell));
}

function anySafeBy(position, numbers) {
  const { touched, layouts } = layoutsFitting(position, numbers);
  return touched.some((cell) => !layouts.some((laid) => laid.includes(cell)));
}

test.each(GRIDS)(
  "every hint is true, and no simpler kind of reason was passed over: %s",
  (grid) => {
    const kinds = new Set();
    fc.assert(
      fc.property(smallPositionsOn(grid), (position) => {
        const found = hintOn(position);
        const chances = bruteForceOdds(position);
        const open = openCells(position);
        const numbers = numbersOf(found);
        if (found.proof) checkProof(position, found.proof);
        kinds.add(found.kind);
        expect(position.numbers[found.cell]).toBe(HIDDEN);
        expect(open).toEqual(expect.arrayContaining(numbers));

        if (found.kind === "guess") {
          expect(hiddenCells(position).map((c) => chances[c])).not.toContain(0);
          expect(found.risk).toBeCloseTo(chances[found.cell], 9);
          expect(found.risk).toBeLessThan(1);
        } else if (found.kind === "mine-count") {
          expect(chances[found.cell]).toBe(0);
          expect(anySafeBy(position, open)).toBe(false);
        } else if (found.kind === "wider") {
          expect(provesSafe(position, numbers, found.cell)).toBe(true);
          for (const spared of numbers) {
            const fewer = numbers.filter((number) => number !== spared);
            expect(provesSafe(position, fewer, found.cell)).toBe(false);
          }
          const pairs = open.flatMap((a) => open.map((b) => [a, b]));
          expect(pairs.some((pair) => anySafeBy(position, pair))).toBe(false);
        } else {
          expect(provesSafe(position, numbers, found.cell)).toBe(true);
        }
      }),
      { seed: 2, numRuns: 800 },
    );
    expect(kinds.size).toBe(5);
  },
);

/** In how many of some layouts the best play wins after opening `cell`. */
function winsAfter(position, layouts, hidden, cell) {
  const rest = hidden.filter((other) => other !== cell);
  const byNumber = Map.groupBy(
    layouts.filter((laid) => !laid.includes(cell)),
    (laid) => neighbours(position, cell).filter((c) => laid.includes(c)).length,
  );
  let wins = 0;
  for (const alike of byNumber.values()) {
    wins += alike.length === 1 ? 1 : Math.max(
      ...rest.map((next) => winsAfter(position, alike, rest, next)),
    );
  }
  return wins;
}

test("near the end, no guess wins more often than the one hinted", () => {
  const endgames = smallPositions.filter((position) =>
    hiddenCells(position).length <= 7 && hintOn(position).kind === "guess"
  );
  fc.assert(
    fc.property(endgames, (position) => {
      const hidden = hiddenCells(position);
      const layouts = layoutsOf(position);
      const wins = (cell) => winsAfter(position, layouts, hidden, cell);
      expect(wins(hintOn(position).cell)).toBe(Math.max(...hidden.map(wins)));
    }),
    { seed: 3, numRuns: 150 },
  );
});
