import { expect, test } from "vitest";
import { replayed } from "../../../engine/replays/replay.ts";
import { withTimeApplied } from "../../../engine/rules/clock.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { see } from "../../../engine/rules/view.ts";
import {
  EXPEDITION,
  expedition,
  expeditionRules,
} from "../../../engine/variants/expedition.ts";
import { scoredOptions } from "../../../engine/variants/options.ts";
import { cleared, clearing, expeditionOn } from "../../support/expeditions.ts";
import { namesOf, picture, turn } from "../../support/games.ts";
import { finish } from "../../support/work.ts";

/** Opening L12 leaves A1, which holds a suit, and the three mines around it. */
const CORNER = ["S*", "**"];
const begun = (options?) => turn(expeditionOn(CORNER, options), "L12").game;
const after = (game, text, now = 0) => turn(game, text, now).game;
const seen = (game, now = 0) => see(game, now);

test("the clock starts with the first cell, and the run ends at 100 seconds", () => {
  const game = after(expeditionOn(CORNER), "L12", 5000);
  expect(withTimeApplied(game, 104_999).result).toBeUndefined();
  expect(withTimeApplied(game, 105_000).result).toMatchObject({
    ending: "time",
  });
});

test("a safe cell is worth its board's number, and a clean board counts three times", () => {
  expect(seen(begun()).score).toBe(140);
  const second = after(cleared(begun()), "time");
  expect(seen(second).score).toBe(3 * 141 + 2 * second.counts.safe);
});

test("a board with a blast counts once, and the suit is gone", () => {
  const game = after(expeditionOn(CORNER), "A1; B1; L12");
  expect(seen(game)).toMatchObject({ status: "between", score: 141, lives: 1 });
});

test("a cleared board stops the clock and adds 20 seconds", () => {
  const game = withTimeApplied(cleared(begun(), 30_000), 9_000_000);
  expect(seen(game, 9_000_000)).toMatchObject({
    status: "between",
    elapsedMs: 30_000,
    options: { limitMs: 120_000 },
  });
});

test.each([
  ["time", { options: { limitMs: 165_000 }, lives: 2, detectors: 1 }],
  ["suit", { options: { limitMs: 120_000 }, lives: 3, detectors: 1 }],
  ["detector", { options: { limitMs: 120_000 }, lives: 2, detectors: 3 }],
])("the reward %s leads to a denser board", (reward, kit) => {
  const game = after(cleared(begun()), reward);
  // The opening may find the second board's detector.
  game.counts.detector = 0;
  expect(seen(game)).toMatchObject({
    ...kit,
    round: { number: 2 },
    minesLeft: 18,
  });
});

test("a bonus doubles the next board alone", () => {
  const second = after(cleared(begun()), "bonus");
  expect(seen(second).score).toBe(423 + 4 * second.counts.safe);
  const third = after(cleared(second), "time");
  expect(seen(third).score).toBe(423 + 12 * 126 + 3 * third.counts.safe);
});

test("only what there is room for is offered", () => {
  const first = cleared(begun({ limited: false }));
  expect(seen(first).round.rewards).toEqual(["suit", "detector", "bonus"]);
  const second = cleared(after(first, "suit"));
  expect(seen(second).round.rewards).toEqual(["detector", "bonus"]);
  expect(turn(second, "suit").events).toEqual([
    { kind: "refused", why: "no-reward" },
  ]);
});

test("the second board hides a detector, and the third a suit", () => {
  const second = after(cleared(begun()), "time");
  const third = after(cleared(second), "time");
  const items = ({ field }) => {
    const { suits, detectors } = namesOf(field.layout);
    return { suits: suits.length, detectors: detectors.length };
  };
  expect(items(second)).toEqual({ suits: 0, detectors: 1 });
  expect(items(third)).toEqual({ suits: 1, detectors: 0 });
});

test("a detected mine counts as a flag for a chord", () => {
  const game = after(expeditionOn(["*...*", ".....", "..*.."]), "B1; d A1");
  expect(turn(game, "chord B1").events).toMatchObject([{ kind: "opened" }]);
});

test("ending between boards leaves the board as it was cleared", () => {
  const waiting = cleared(begun());
  const ended = after(waiting, "end");
  expect(seen(ended)).toMatchObject({
    status: "lost",
    minesLeft: 0,
    score: 423,
  });
  expect(picture(ended)).toEqual(picture(waiting));
});

test.each(["undo", "hint", "odds"])("there is no %s", (command) => {
  expect(turn(begun(), command).events)
    .toEqual([{ kind: "refused", why: "not-in-mode" }]);
});

test("a run is replayed by the version of the rules that it was played by", () => {
  const retuned = expeditionRules(2, { ...EXPEDITION, cleanFactor: 2 });
  const scores = [expedition, retuned].map((variant) => {
    const first = turn(newGame(scoredOptions(variant, "Ada", true), 0), "F6");
    const rest = turn(first.game, `${clearing(first.game)}; bonus`);
    const moves = [...first.played, ...rest.played];
    const replay = finish(replayed(rest.game, moves));
    return replay.variantState.points;
  });
  expect(scores).toEqual([3 * 129, 2 * 129]);
});
