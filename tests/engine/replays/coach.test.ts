// Scripted players with a planted weakness, which the coach must find, and with none.
import { describe, expect, test } from "vitest";
import { allCells, neighbours } from "../../../engine/board/grid.ts";
import { analyseGame } from "../../../engine/replays/analysis.ts";
import {
  findingsIn,
  summedSplit,
} from "../../../engine/replays/coach/time-split.ts";
import { dealShared } from "../../../engine/rules/deal.ts";
import { play } from "../../../engine/rules/play.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { positionOf, see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { squaredDistance } from "../../../engine/board/distance.ts";
import { hint } from "../../../engine/solver/hint.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { drawn, turn } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

/**
 * Clears a board by hints, at 250 to 550 ms a move. `delayMs` adds to a move's
 * wait, and `extra` gives moves to make before it.
 */
function scripted(
  seed,
  { delayMs = () => 0, extra = () => [], deal = "hard" } = {},
) {
  const random = seeded(seed);
  const options = classicOptions("expert", { deal });
  const { layout, start } = finish(dealShared(options, random, postBudget()));
  const game = newGame(options, 0, layout);
  const moves = [];
  let now = 0;
  const make = (move, waitMs) => {
    play(game, move, now += waitMs);
    moves.push({ move, elapsedMs: game.elapsedMs });
  };
  make({ verb: "open", cell: start }, 0);
  while (!game.result) {
    const advice = finish(hint(positionOf(see(game, now)), postBudget()));
    const isFar = squaredDistance(options, advice.cell, game.lastCell) > 16;
    for (const move of extra(game, advice)) make(move, 250 + random(300));
    make(
      { verb: "open", cell: advice.cell },
      250 + random(300) + delayMs({ ...advice, isFar }),
    );
  }
  return { game, split: finish(analyseGame(game, moves)).timeSplit };
}

const SEEDS = [1, 2, 3];
const causesFound = (split) => findingsIn(split).map(({ cause }) => cause);
const overAll = (habits) =>
  summedSplit(SEEDS.map((seed) => scripted(seed, habits).split));

test.each(SEEDS)(
  "an even player is told of no weakness, and the parts add up (seed %i)",
  (seed) => {
    const { game, split } = scripted(seed);
    expect(causesFound(split)).toEqual([]);
    expect(split.costs.reduce((sum, { costMs }) => sum + costMs, 0)).toBe(
      game.elapsedMs,
    );
  },
);

describe("a planted weakness comes first", () => {
  test.each(["one-one", "one-two-one", "reduce", "suppose"])(
    "hesitating at %s",
    (idea) => {
      const delayMs = ({ proof }) => proof?.idea === idea ? 8000 : 0;
      expect(causesFound(overAll({ delayMs }))[0]).toBe(idea);
    },
  );

  test("searching", () => {
    expect(causesFound(overAll({ delayMs: ({ isFar }) => isFar ? 1500 : 0 })))
      .toEqual(["searching"]);
  });

  test("guessing", () => {
    const delayMs = ({ kind }) => kind === "guess" ? 20_000 : 0;
    expect(causesFound(overAll({ delayMs, deal: "random" }))).toEqual([
      "guess",
    ]);
  });

  test("chords that open nothing", () => {
    const extra = ({ lastCell }) => [{ verb: "chord", cell: lastCell }];
    expect(causesFound(overAll({ extra }))).toEqual(["idle-clicks"]);
  });

  test("flagging every mine, and never chording", () => {
    const extra = ({ options, covers, field }) =>
      allCells(options).filter((cell) =>
        field.mined[cell] && covers[cell] === "hidden" &&
        neighbours(options, cell).filter((each) => covers[each] === "open")
            .length > 3
      ).map((cell) => ({ verb: "flag", cell }));
    expect(causesFound(overAll({ extra })).sort()).toEqual([
      "single-opens",
      "unused-flags",
    ]);
  });
});

describe("spare clicks", () => {
  function countsIn(text) {
    const { game, played } = turn(
      drawn(["*...", "....", "...*", "*..."]),
      `${text}; end`,
    );
    const timed = played.map(({ move }, at) => ({ move, elapsedMs: 100 * at }));
    const { costs } = finish(
      analyseGame({ ...game, elapsedMs: 100 * (played.length - 1) }, timed),
    ).timeSplit;
    const count = (wanted) =>
      costs.find(({ cause }) => cause === wanted)?.moves ?? 0;
    return { flags: count("unused-flags"), singles: count("single-opens") };
  }

  test("a flag that a chord uses is needed, and another is not", () => {
    expect(countsIn("B2; f A1 D3; c B2")).toEqual({ flags: 1, singles: 0 });
  });

  test("beside a number with its flags, each cell after the first is a click too many", () => {
    expect(countsIn("B2; f A1; B1 A2 A3")).toEqual({ flags: 1, singles: 2 });
  });
});
