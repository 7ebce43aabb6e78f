import { expect, test } from "vitest";
import { cellName } from "../../../engine/board/grid.ts";
import { dealLesson } from "../../../engine/learn/positions.ts";
import { deal } from "../../../engine/rules/deal.ts";
import { LESSON_NAMES } from "../../../engine/rules/source.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { positionOf, see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { IDEAS } from "../../../engine/solver/proof.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { PICTURES } from "../../../views/learn/picture.tsx";
import { turn } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";
import {
  bruteForceOdds,
  drawn,
  hiddenCells,
  layoutsFitting,
  openCells,
} from "../solver/positions.ts";

/** Follows the hints to the end, and gives each of them. */
function hintsOf(game) {
  const hints = [];
  while (!game.result) {
    const asked = turn(game, "hint");
    hints.push(asked.advice.hint);
    const opened = turn(asked.game, cellName(game.options, hints.at(-1).cell));
    expect(opened.events[0].kind).toBe("opened");
    game = opened.game;
  }
  expect(game.status).toBe("won");
  return hints;
}

/** Whether some single number, with the mines that single numbers show, frees a cell. */
function oneNumberHelps(position) {
  const clues = openCells(position).map((number) => ({
    shows: position.numbers[number],
    cells: layoutsFitting(position, [number]).touched,
  }));
  const mines = clues.flatMap(({ shows, cells }) =>
    shows === cells.length ? cells : []
  );
  return clues.some(({ shows, cells }) =>
    shows < cells.length &&
    cells.filter((c) => mines.includes(c)).length === shows
  );
}

test.each(LESSON_NAMES)(
  "the lesson on %s has ever new positions that need its idea, and no later one",
  (lesson) => {
    const place = LESSON_NAMES.indexOf(lesson);
    const layouts = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const { options, layout } = finish(
        dealLesson(lesson, seeded(seed), postBudget()),
      );
      const game = newGame(options, 0, layout);
      const ideas = hintsOf(game).map(({ proof }) => proof?.idea ?? "guess");
      layouts.add(layout.mines.join());
      expect(ideas[0]).toBe(place < 3 ? "number" : lesson);
      expect(LESSON_NAMES.slice(0, place + 1)).toEqual(
        expect.arrayContaining(ideas),
      );
      expect(oneNumberHelps(positionOf(see(game, 0)))).toBe(place < 3);
    }
    expect(layouts.size).toBeGreaterThanOrEqual(7);
  },
);

test.each(Object.entries(PICTURES))(
  "the picture of %s is true",
  (_, { rows, mines }) => {
    const signs = rows.replaceAll(" ", "");
    const shown = rows.replace(/[a-c]/g, (sign) => "abc".indexOf(sign) + 1)
      .replace(/[^\d ]/g, ".");
    const position = drawn(mines, shown.split(" "));
    const { layouts } = layoutsFitting(position, openCells(position));
    const chances = mines
      ? bruteForceOdds(position)
      : [...signs].map((_, cell) =>
        layouts.filter((laid) => laid.includes(cell)).length / layouts.length
      );
    const of = (kinds) =>
      hiddenCells(position).filter((c) => kinds.includes(signs[c])).map((c) =>
        chances[c]
      );
    expect(layouts.length).toBeGreaterThan(0);
    expect(of("o").filter((chance) => chance !== 0)).toEqual([]);
    expect(of("F*").filter((chance) => chance !== 1)).toEqual([]);
    expect(Math.max(...of("l"))).toBeLessThan(Math.min(...of("h")));
  },
);

test.each([
  ["easy", IDEAS.slice(0, 1)],
  ["medium", IDEAS.slice(1, -2)],
  ["hard", IDEAS.slice(-2)],
])(
  "the hardest hint on a board graded %s is of that grade",
  (difficulty, ideas) => {
    for (let seed = 1; seed <= 10; seed++) {
      const level = seed > 1 ? "beginner" : "expert";
      const options = {
        ...classicOptions(level),
        source: { kind: "dealt", deal: difficulty, start: 40 },
      };
      const layout = finish(deal(options, 40, seeded(seed), postBudget()));
      const used = hintsOf(newGame(options, 0, layout)).map(({ proof }) =>
        proof.idea
      );
      expect(ideas).toContain(IDEAS.findLast((idea) => used.includes(idea)));
    }
  },
);
