import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GRIDS } from "../../../engine/board/adjacency.ts";
import { fieldOf } from "../../../engine/board/field.ts";
import { allCells, cellName } from "../../../engine/board/grid.ts";
import { deal } from "../../../engine/rules/deal.ts";
import { play } from "../../../engine/rules/play.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { positionOf, see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { explain, proofFromNumbers } from "../../../engine/solver/explain.ts";
import { hint } from "../../../engine/solver/hint.ts";
import { IDEAS } from "../../../engine/solver/proof.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { proofWords } from "../../../views/learn/proof-speech.ts";
import { CATALOGUES } from "../../../views/words/languages.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";
import {
  bruteForceOdds,
  cellNamed,
  drawn,
  hiddenCells,
  smallPositionsOn,
} from "./positions.ts";
import { checkProof, figuresOf } from "./proof-checker.ts";

/** What is untrue or missing in the sentences of a proof that has been checked. */
function faultsInWords(position, proof) {
  const cells = [...position.numbers].map((n) => n < 0 ? "hidden" : n);
  const name = (cell) => cellName(position, cell);
  return Object.values(CATALOGUES).flatMap((w) =>
    proofWords(w, { options: position, cells }, proof).filter((sentence, i) => {
      const step = proof.steps[i];
      const names = sentence.match(/[A-Z]+\d+/g) ?? [];
      const known = [...step.cells, ...step.numbers, ...step.mines].map(name);
      const shown = [
        ...sentence.matchAll(
          /(?<shows>\d) at (?<at>[A-Z]+\d+)|(?<at2>[A-Z]+\d+) 的 (?<shows2>\d)/g,
        ),
      ].map((
        { groups },
      ) => [groups.at ?? groups.at2, groups.shows ?? groups.shows2]);
      const figures = (sentence.replace(/[A-Z]+\d+/g, "").match(/\d+/g) ?? [])
        .map(Number);
      const due = figuresOf(position, proof, step);
      const values = step.numbers.map((each) => position.numbers[each]);
      // A zero is written as a word.
      return !names.every((each) => known.includes(each)) ||
        !shown.every(([at, shows]) =>
          values[step.numbers.map(name).indexOf(at)] === +shows
        ) ||
        !due.every((figure) => figure === 0 || figures.includes(figure)) ||
        !figures.every((figure) =>
          due.includes(figure) ||
          (step.numbers.length === 1 && figure === values[0])
        );
    })
  );
}

test("every step of every hint in 1,000 games is true, and so are its words", () => {
  const [ideas, rules, faults] = [new Set(), new Set(), []];
  for (let seed = 1; seed <= 1000; seed++) {
    const random = seeded(seed);
    const small = { width: 8, height: 8, mines: 10 + seed % 8 };
    const options = classicOptions(
      seed % 50 ? seed % 25 ? small : "intermediate" : "expert",
    );
    const game = newGame(options, 0);
    let cell = random(game.covers.length);
    game.field = fieldOf(finish(deal(options, cell, random, postBudget())));
    while (play(game, { verb: "open", cell }, 0) && !game.result) {
      const position = positionOf(see(game, 0));
      const { proof } = finish(hint(position, postBudget()));
      // The player is lucky, so that every game reaches its end.
      cell = proof?.cell ??
        allCells(options).find((each) =>
          game.covers[each] !== "open" && !game.field.mined[each]
        );
      if (!proof) continue;
      checkProof(position, proof);
      faults.push(...faultsInWords(position, proof));
      ideas.add(proof.idea);
      for (const { rule } of proof.steps) rules.add(rule);
    }
  }
  expect(faults).toEqual([]);
  expect([...ideas].sort()).toEqual(IDEAS.toSorted());
  expect([...rules]).toEqual(
    expect.arrayContaining(["too-many", "too-few", "need", "over", "under"]),
  );
});

test.each(GRIDS)(
  "every provable cell can be explained, mine or not, with or without a start cell: %s",
  (grid) => {
    fc.assert(
      fc.property(smallPositionsOn(grid), fc.boolean(), (shown, hasStart) => {
        const chances = bruteForceOdds(shown);
        const certain = hiddenCells(shown).filter((c) => chances[c] % 1 === 0);
        const start = hasStart
          ? certain.find((c) => chances[c] === 0)
          : undefined;
        const position = { ...shown, start };
        for (const cell of certain) {
          const proof = finish(
            explain(position, cell, chances[cell] === 1, postBudget()),
          );
          checkProof(position, proof);
          expect(faultsInWords(position, proof)).toEqual([]);
        }
      }),
      { seed: 6, numRuns: 400 },
    );
  },
);

test("the checker refuses a proof with a step left out, or a count changed", () => {
  const position = drawn(2, ["11...", "....."]);
  const { proof } = finish(hint(position, postBudget()));
  const [bound, rest] = proof.steps;
  for (const steps of [[rest], [{ ...bound, least: 2 }, rest]]) {
    expect(() => checkProof(position, { ...proof, steps })).toThrow();
  }
});

test.each([
  ["number", "1.. 111", "A2 B2", "C1"],
  ["one-one", ".... 11..", "A2 B2", "C1"],
  ["one-two", "..... 11222", "B2 C2", "A1"],
  ["one-two-one", "..... 11211", "B2 C2", "A1"],
  ["one-two-two-one", "...... 112211", "B2 C2", "A1"],
  ["reduce", "..... 22322 1.100", "A3 B2 C2 C3", "A1"],
  ["overlap", ".... 113.", "B2 C2", "A1"],
])("an argument is named %s", (idea, rows, numbers, name) => {
  const position = drawn(4, rows.split(" "));
  const cells = numbers.split(" ").map((each) => cellNamed(position, each));
  const proof = finish(
    proofFromNumbers(position, cells, cellNamed(position, name)),
  );
  checkProof(position, proof);
  expect(proof.idea).toBe(idea);
});
