import { expect, test } from "vitest";
import { takeTurn } from "../../../engine/commands/turn.ts";
import { copyGame, newGame } from "../../../engine/rules/state.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { played, readCommands, turn } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

const BOARD = ["...*.", ".....", ".*...", "....*"];

function withoutBudget(game, text) {
  const means = { now: 500, random: seeded(1), budget: { steps: 0 } };
  return finish(takeTurn(game, readCommands(text, game.options), means));
}

test("a turn leaves the game that it was given alone, so it can be tried again", () => {
  const game = played(BOARD, "A1");
  const before = copyGame(game);
  turn(game, "f D1; c C1; hint; B3", 900);
  expect(game).toEqual(before);
});

test.each(["hint", "odds"])(
  "past the budget, %s is refused and nothing changes",
  (text) => {
    const game = played(BOARD, "A1");
    const { events, game: after } = withoutBudget(game, text);
    expect([events[0].why, after]).toEqual(["too-hard", game]);
  },
);

test("past the budget, no board is handed out as a no-guess one", () => {
  const game = newGame(classicOptions("expert", { deal: "no-guess" }), 0);
  const { events, game: after } = withoutBudget(game, "D4");
  expect([events[0].why, after]).toEqual(["no-board-found", game]);
});

test("past the budget, a mine still loses, without a verdict", () => {
  const { result } = withoutBudget(played(BOARD, "A1"), "B3").game;
  expect([result.ending, result.verdict]).toEqual(["mine", undefined]);
});

test("there is no help before the mines are laid", () => {
  const { events } = turn(newGame(classicOptions("ten"), 0), "hint; odds");
  expect(events.map(({ why }) => why)).toEqual(["not-started", "not-started"]);
});
