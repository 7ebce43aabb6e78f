import { expect, test } from "vitest";
import { judgeMove } from "../../../engine/learn/advice.ts";
import { reviewOf } from "../../../engine/replays/review.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { drawn, someCommand, turn } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

const guesses = (rows, text, budget = postBudget()) => {
  const { game, played } = turn(drawn(rows), text);
  return finish(reviewOf(game, played, budget)).guesses;
};

test("a guess is marked with its risk, and with whether it was needed", () => {
  const { found } = guesses(["*..", "..."], "C1 A2");
  expect(found.get(2))
    .toEqual({ kind: "forced", cell: 3, risk: 0.5, best: 0.5, safest: 3 });
  const needless = guesses(["*...", "...."], "B1 A2; end").found.get(2);
  expect(needless).toMatchObject({ kind: "needless", cell: 4 });
  expect(needless.risk).toBeCloseTo(0.2);
});

test("a proven cell and a mark are no guesses", () => {
  expect([...guesses(["*...", "...."], "B1; f A1; D1; end").found.keys()])
    .toEqual([1]);
});

test("the first cell of a dealt game is no guess", () => {
  const { game, played } = turn(newGame(classicOptions("ten"), 0), "E5; end");
  expect(finish(reviewOf(game, played, postBudget())).guesses.found.size).toBe(
    0,
  );
});

test("past the budget, the first move that was not judged is named", () => {
  expect(guesses(["*..", "..."], "f A1; C1 A2", { steps: 0 }).unjudgedFrom)
    .toBe(2);
});

test("wrong flags, wasted clicks, the longest waits and the progress are found", () => {
  const { game, played } = turn(
    drawn(["*....", "..*..", ".....", "....*"]),
    "A4; f B1; u B1; A4; chord A2; f A1; chord A2; end",
  );
  const timesMs = [0, 100, 900, 1000, 1100, 4000, 4300, 4300];
  const moves = played.map(({ move }, i) => ({ move, elapsedMs: timesMs[i] }));
  expect(finish(reviewOf(game, moves, postBudget()))).toMatchObject({
    wrongFlags: [2],
    wasted: [4, 5],
    hesitations: [
      { move: 6, waitMs: 2900 },
      { move: 3, waitMs: 800 },
      { move: 7, waitMs: 300 },
    ],
    solved: [0, 1, 1, 1, 1, 1, 1, 2, 2],
  });
});

test.each(["beginner", "ten"])(
  "the guesses are those of each move judged alone: %s",
  (level) => {
    const random = seeded(16);
    for (let i = 0; i < 20; i++) {
      let game = newGame(classicOptions(level), 0);
      const [moves, expected] = [[], new Map()];
      for (let n = 0; !game.result; n++) {
        const text = n === 40
          ? "end"
          : n % 9 === 8
          ? "undo"
          : someCommand(game, random);
        const before = see(game, 0);
        const { game: after, played, events } = turn(game, text, 0, random);
        game = after;
        moves.push(...played);
        const verdict = finish(judgeMove(before, events[0], postBudget()));
        if (verdict && verdict.kind !== "safe") {
          expected.set(
            moves.length,
            verdict,
          );
        }
      }
      if (!game.field) continue;
      expect(finish(reviewOf(game, moves, postBudget())).guesses.found).toEqual(
        expected,
      );
    }
  },
);
