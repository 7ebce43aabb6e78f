import { expect, test } from "vitest";
import { GRIDS } from "../../../engine/board/adjacency.ts";
import { allCells, cellName } from "../../../engine/board/grid.ts";
import { takeTurn } from "../../../engine/commands/turn.ts";
import { replayed } from "../../../engine/replays/replay.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { positionOf, see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { odds } from "../../../engine/solver/odds.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { drawn, readCommands, turn } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

/** A fair game on a drawn board, after some moves. */
function fairOn(rows, text) {
  const { game } = turn(drawn(rows), text);
  const source = { kind: "dealt", deal: "fair" };
  return { ...game, options: { ...game.options, source } };
}

// After D1, one of A1 and A2 is a mine, and nothing tells which.
const COIN_TOSS = ["*...", "...."];

test.each(["A1", "A2"])("either side of a coin toss is safe: %s", (cell) => {
  const { game } = turn(fairOn(COIN_TOSS, "D1"), cell);
  expect([game.status, game.forcedGuesses]).toEqual(["won", 1]);
  expect(game.field.layout.mines).toEqual([cell === "A1" ? 4 : 0]);
});

test("a guess is not protected while some cell is provably safe", () => {
  // The one mine touches the numbers, so the cells beyond it are safe.
  const { game } = turn(fairOn([".*...", "....."], "E1"), "B1");
  expect(game.result.verdict.kind).toBe("needless");
});

test("a chord is not protected, nor a cell that has to be a mine", () => {
  expect(turn(fairOn(COIN_TOSS, "D1"), "f A2; c B1").game.status).toBe("lost");
  const sure = fairOn(["*.....*", "......*"], "D1");
  expect(turn(sure, "G1").game.result.verdict).toMatchObject({ risk: 1 });
});

test("a mine that an undo has covered again stays where it was", () => {
  const lost = turn(fairOn(COIN_TOSS, "D1"), "f A2; c B1").game;
  const { game } = turn({ ...lost, helped: true }, "undo; A1");
  expect([game.status, game.forcedGuesses]).toEqual(["lost", undefined]);
});

test("a guess that cannot be judged opens only after a warning has been seen", () => {
  const open = (game, text, seen) =>
    finish(takeTurn(game, readCommands(text, game.options), {
      ...{ now: 0, random: seeded(1), seen },
      budget: { steps: 0 },
    }));
  const before = fairOn(COIN_TOSS, "D1");
  const twice = open(before, "A1; A1", before.version);
  expect(twice.events).toEqual([{ kind: "warn" }, { kind: "warn" }]);
  expect(open(twice.game, "A1", twice.game.version).game.status).toBe("lost");
});

test.each(GRIDS)(
  "who guesses only when forced always wins, and the replay agrees: %s",
  (grid) => {
    let forced = 0;
    for (let seed = 1; seed <= 25; seed++) {
      const random = seeded(seed);
      const shape = { width: 6, height: 5, mines: 9 };
      const options = classicOptions(shape, { deal: "fair", grid });
      let game = newGame(options, 0);
      const moves = [];
      const shown = [];
      const make = (text) => {
        const made = turn(game, text, 0, random);
        game = made.game;
        moves.push(...made.played);
        shown.push(positionOf(see(game, 0)).numbers);
      };
      make("C3");
      while (!game.result) {
        const chances = finish(odds(positionOf(see(game, 0)), postBudget()));
        const hidden = allCells(options).filter((c) =>
          game.covers[c] !== "open"
        );
        const safe = hidden.filter((cell) => chances[cell] === 0);
        const choices = safe.length
          ? safe
          : hidden.filter((c) => chances[c] < 1);
        make(cellName(options, choices[random(choices.length)]));
      }
      expect([game.status, game.field.layout.mines.length]).toEqual(["won", 9]);
      const again = moves.map((_, n) =>
        finish(replayed(game, moves.slice(0, n + 1)))
      );
      expect(again.map((step) => positionOf(see(step, 0)).numbers)).toEqual(
        shown,
      );
      forced += game.forcedGuesses ?? 0;
    }
    expect(forced).toBeGreaterThan(10);
  },
);
