import { expect, test } from "vitest";
import { duelOptions } from "../../../engine/matches/duel.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { duel, newDuel } from "../../../engine/variants/duel/duel.ts";
import { playDuels } from "../../bench/solver/duels.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

test.each(["easy", "medium", "hard"])(
  "%s moves alike wherever the hidden mines lie",
  (computer) => {
    const moves = [1, 2, 3].map((seed) => {
      const game = newDuel(
        duelOptions("a"),
        { first: 1, computer },
        seeded(seed),
        0,
      );
      return finish(duel.turns.computerMove(game, seeded(7), postBudget()));
    });
    expect(moves).toEqual([moves[0], moves[0], moves[0]]);
  },
);

test("each level beats the one below in most duels", () => {
  expect(playDuels(["medium", "easy"], 10).share).toBeGreaterThan(0.5);
  expect(playDuels(["hard", "medium"], 20).share).toBeGreaterThan(0.5);
});
