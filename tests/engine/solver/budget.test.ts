import { expect, test } from "vitest";
import { neighbours } from "../../../engine/board/grid.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { hint } from "../../../engine/solver/hint.ts";
import { judge } from "../../../engine/solver/judge.ts";
import { dealNoGuess } from "../../../engine/solver/no-guess.ts";
import { numbersIn } from "../../../engine/solver/proof.ts";
import { odds } from "../../../engine/solver/odds.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";
import { hiddenCells, tangled } from "./positions.ts";

const LARGEST = { width: 100, height: 100 };

/** Each entry point, on work that takes it a good many pauses. */
function works(position) {
  const [cell] = hiddenCells(position);
  return [
    (budget) => odds(position, budget),
    (budget) => hint(position, budget),
    (budget) => judge(position, [cell], budget),
    (budget) => dealNoGuess(LARGEST, 2000, 0, seeded(1), budget),
  ];
}

test("work that runs out of budget gives no answer and leaves no steps", () => {
  for (const work of works(tangled())) {
    const budget = { steps: 500_000 };
    expect(finish(work(budget))).toBeUndefined();
    expect(budget.steps).toBe(0);
  }
});

test("a board too tangled to sweep is given up with steps left for other work", () => {
  const budget = postBudget();
  expect(finish(odds(tangled(), budget))).toBeUndefined();
  expect(budget.steps).toBeGreaterThan(0);
});

test("a simple hint and a safe move are found where odds are out of reach", () => {
  const position = tangled();
  position.numbers[101] = 0;
  const cells = neighbours(position, 101);
  expect(finish(odds(position, { steps: 5_000_000 }))).toBeUndefined();
  expect(finish(hint(position, { steps: 500_000 })))
    .toMatchObject({
      kind: "one-number",
      proof: { steps: [{ numbers: [101] }] },
    });
  expect(finish(judge(position, cells, { steps: 500_000 })))
    .toEqual({ kind: "safe" });
});

test("a wider argument is found inside a part too tangled to sweep", () => {
  // The 2 takes all of its mines from the cells that it shares with the 6s.
  const position = tangled();
  position.numbers.set([6, -1, 2, -1, 6], 5149);
  const found = finish(hint(position, postBudget()));
  expect(found.kind).toBe("wider");
  expect(numbersIn(found.proof.steps).toSorted()).toEqual([5149, 5151, 5153]);
  expect(finish(judge(position, [found.cell], postBudget())))
    .toEqual({ kind: "safe" });
});

test("work pauses at least every 100,000 steps", () => {
  for (const work of works(tangled())) {
    const budget = { steps: 2_000_000 };
    const running = work(budget);
    let before = budget.steps;
    while (!running.next().done && budget.steps > 0) {
      expect(before - budget.steps).toBeLessThan(100_000);
      before = budget.steps;
    }
    expect(before).toBeLessThan(2_000_000);
  }
});

test("works that take turns give the same answers as each alone", () => {
  const all = works(tangled(10));
  const running = all.map((work) => work(postBudget()));
  const answers = new Map();
  while (answers.size < all.length) {
    running.forEach((work, place) => {
      if (answers.has(place)) return;
      const { done, value } = work.next();
      if (done) answers.set(place, value);
    });
  }
  all.forEach((work, place) => {
    expect(answers.get(place)).toBeDefined();
    expect(answers.get(place)).toEqual(finish(work(postBudget())));
  });
});

test("a smaller budget gives the same hint or none, never a worse one", () => {
  const position = tangled(8);
  const budget = postBudget();
  const full = finish(hint(position, budget));
  const used = postBudget().steps - budget.steps;
  expect(full.kind).toBe("guess");
  expect(finish(hint(position, { steps: used + 1 }))).toEqual(full);
  expect(finish(hint(position, { steps: used - 1 }))).toBeUndefined();
});
