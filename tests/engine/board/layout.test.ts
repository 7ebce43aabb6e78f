import * as fc from "fast-check";
import { expect, test } from "vitest";
import { allCells } from "../../../engine/board/grid.ts";
import { bbbvOf } from "../../../engine/board/layout.ts";
import { sample } from "../../../engine/random.ts";
import { play } from "../../../engine/rules/play.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { drawn, played } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";

test.each([
  [["*..", "...", "..."], 1, 1],
  [["...", ".*.", "..."], 0, 8],
  [["*.*", "...", "..."], 1, 2],
  [["..*..", "..*.."], 2, 2],
  [["...*", "....", "....", "*..."], 1, 1],
])("%j has %i openings and a 3BV of %i", (rows, openings, bbbv) => {
  const { layout } = drawn(rows).field;
  expect(bbbvOf(layout, layout.mines)).toMatchObject({ openings, bbbv });
});

test("a lost game has solved the openings and lone numbers that are open", () => {
  const rows = ["..*.*..", "..*.*.."];
  expect(played(rows, "A1 D1 F1 C1").result)
    .toMatchObject({ bbbv: 4, solvedBbbv: 2 });
});

test("3BV is the clicks that it takes to open the zeros first, then the rest", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seeded(seed);
      const size = { width: 4 + random(10), height: 4 + random(10) };
      const mines = sample(random, allCells(size), 1 + random(15));
      const layout = { ...size, mines, suits: [], detectors: [] };
      const options = classicOptions({ ...size, mines: mines.length });
      const game = newGame(options, 0, layout);
      const { mined, numbers } = game.field;
      const safe = allCells(size).filter((cell) => !mined[cell]);
      for (const cell of safe.sort((a, b) => numbers[a] - numbers[b])) {
        if (game.covers[cell] !== "open") play(game, { verb: "open", cell }, 0);
      }
      expect(game.result)
        .toMatchObject({ bbbv: game.clicks, solvedBbbv: game.clicks });
    }),
    { seed: 1, numRuns: 200 },
  );
});
