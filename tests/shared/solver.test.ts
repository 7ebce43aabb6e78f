import { expect, test } from "vitest";
import { postBudget } from "../../engine/solver/budget.ts";
import { clearsWithoutGuessing as solverClears } from "../../engine/solver/clear.ts";
import { hint } from "../../engine/solver/hint.ts";
import { Minefield } from "../../engine/solver/minefield.ts";
import { odds } from "../../engine/solver/odds.ts";
import { boardOf, clearsWithoutGuessing } from "../engine/solver/checker.ts";
import { drawn, mismatches } from "../engine/solver/positions.ts";
import { finish } from "../support/work.ts";

function read(name) {
  const url = new URL(`../../../shared/data/${name}`, import.meta.url);
  return JSON.parse(Deno.readTextFileSync(url));
}

test("the odds of every reference position match to 1e-9", () => {
  for (const { mines, rows, probabilities } of read("positions.json")) {
    const chances = finish(odds(drawn(mines, rows), postBudget()));
    expect(mismatches(chances, probabilities)).toEqual([]);
  }
});

test("a hint guesses or counts mines just where a reference position must", () => {
  for (const { mines, rows, probabilities, tags } of read("positions.json")) {
    const found = finish(hint(drawn(mines, rows), postBudget()));
    expect(found.kind === "guess").toBe(!probabilities.includes(0));
    expect(found.kind === "mine-count")
      .toBe(tags.includes("safe-only-by-mine-count"));
    expect(found.risk ?? 0).toBeCloseTo(probabilities[found.cell], 9);
  }
});

test("the checker and the solver clear every reference no-guess board", () => {
  for (const board of read("no-guess-boards.json").map(boardOf)) {
    expect(clearsWithoutGuessing(board)).toBe(true);
    const field = new Minefield(board.size, board.mines.length, board.start);
    for (const mine of board.mines) field.flip(mine);
    expect(finish(solverClears(field))).toBe(true);
  }
});
