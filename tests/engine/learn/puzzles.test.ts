import { expect, test } from "vitest";
import { fieldOf } from "../../../engine/board/field.ts";
import { dealPuzzle } from "../../../engine/learn/puzzles/deal.ts";
import { ideaFor } from "../../../engine/learn/puzzles/next.ts";
import {
  dueIdeas,
  mergedProgress,
  NO_PROGRESS,
  withMiss,
} from "../../../engine/learn/puzzles/progress.ts";
import { DEPTHS, ratingAfter } from "../../../engine/learn/puzzles/rating.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { explain } from "../../../engine/solver/explain.ts";
import { hint } from "../../../engine/solver/hint.ts";
import { odds } from "../../../engine/solver/odds.ts";
import { HIDDEN } from "../../../engine/solver/position.ts";
import { IDEAS } from "../../../engine/solver/proof.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

test.each(IDEAS)("every safe cell of a %s puzzle needs that idea", (idea) => {
  for (const depth of DEPTHS) {
    const { layout, given, answers } = finish(
      dealPuzzle(idea, depth, seeded(depth), postBudget()),
    );
    const field = fieldOf(layout);
    const numbers = Int8Array.from(
      given,
      (cover, cell) => cover === "open" ? field.numbers[cell] : HIDDEN,
    );
    const position = { ...layout, mines: layout.mines.length, numbers };
    const chances = finish(odds(position, postBudget()));
    const cells = [...given.keys()].filter((cell) => given[cell] !== "open");
    expect(answers).toEqual(cells.filter((cell) => chances[cell] === 0));
    expect(finish(hint(position, postBudget())).proof.idea).toBe(idea);
    for (const cell of answers) {
      expect(finish(explain(position, cell, false, postBudget())).idea)
        .toBe(idea);
    }
    const flags = cells.filter((cell) => given[cell] === "flag");
    expect(flags.filter((cell) => chances[cell] < 1)).toEqual([]);
  }
});

test("a deal gives up when its budget is spent", () => {
  expect(finish(dealPuzzle("count", 0, seeded(1), { steps: 1 })))
    .toBeUndefined();
});

test("a hard puzzle gains more, and costs less, than an easy one", () => {
  expect(ratingAfter(1000, { rating: 1400, stake: 40 }, true)).toBe(1036);
  expect(ratingAfter(1000, { rating: 1400, stake: 40 }, false)).toBe(996);
  expect(ratingAfter(1000, { rating: 600, stake: 40 }, true)).toBe(1004);
  expect(ratingAfter(1000, { rating: 600, stake: 40 }, false)).toBe(964);
});

test("an idea that was missed comes more often", () => {
  const timesDrawn = ({ skills }) => {
    const random = seeded(1);
    return Array.from({ length: 1000 }, () => ideaFor(900, skills, random))
      .filter((idea) => idea === "one-two").length;
  };
  expect(timesDrawn(withMiss(NO_PROGRESS, "one-two", 0)))
    .toBeGreaterThan(1.5 * timesDrawn(NO_PROGRESS));
});

test("a review is due from its player's midnight", () => {
  const progress = withMiss(NO_PROGRESS, "count", Date.UTC(2030, 0, 15, 12));
  const now = Date.UTC(2030, 0, 15, 16);
  expect(dueIdeas(progress, { now, zone: "Asia/Shanghai" })).toEqual(["count"]);
  expect(dueIdeas(progress, { now, zone: "UTC" })).toEqual([]);
});

test("a merge keeps the rating that rests on more puzzles, and the better rush", () => {
  const lucky = { ...NO_PROGRESS, ratings: [830], rated: 1, bestRush: 9 };
  const steady = { ...NO_PROGRESS, ratings: [780, 760], rated: 2, bestRush: 4 };
  const merged = { ratings: [780, 760], bestRush: 9 };
  expect(mergedProgress(lucky, steady)).toMatchObject(merged);
  expect(mergedProgress(steady, lucky)).toMatchObject(merged);
});
