import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  firstOpened,
  lastStep,
  replayOf,
  stepOf,
} from "../../../engine/replays/replay.ts";
import { withTimeApplied } from "../../../engine/rules/clock.ts";
import { countCovers, newGame } from "../../../engine/rules/state.ts";
import { see } from "../../../engine/rules/view.ts";
import {
  classicOptions,
  scoredOptions,
} from "../../../engine/variants/options.ts";
import { secretWeapons } from "../../../engine/variants/secret-weapons.ts";
import { drawn, someCommand, turn } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

test.each([
  ["classic", classicOptions("beginner")],
  ["chain chords", classicOptions("ten")],
  ["arcade", scoredOptions(secretWeapons, "Ada", true)],
])("replaying the moves gives the same game at every step: %s", async (
  _,
  options,
) => {
  const shown = ({ idleMs: _idle, dealt: _dealt, ...view }) => view;
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seeded(seed);
      let [game, now] = [newGame(options, 5000), 5000];
      const [moves, views] = [[], []];
      for (let i = 0; !game.result; i++) {
        now += random(3000);
        const text = i < 50 ? someCommand(game, random) : "end";
        const taken = turn(game, text, now, random);
        game = taken.game;
        moves.push(...taken.played);
        if (taken.played.length > 0) views.push(shown(see(game, now)));
      }
      expect(game.counts).toEqual(countCovers(game.covers, game.field));
      const replay = finish(replayOf(game, moves));
      const replayed = (count) => shown(finish(stepOf(replay, count)).view);
      const onward = [...finish(replay.stepsFrom(1))];
      expect(onward.map(({ view }) => shown(view)).slice(0, views.length))
        .toEqual(views);
      expect(views.map((_, i) => replayed(i + 1))).toEqual(views);
      expect(replayed(lastStep(replay))).toEqual(shown(see(game, now)));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("the start hides every mine, and time running out is a step of its own", () => {
  const start = drawn(["*.", ".."], scoredOptions(secretWeapons, "Ada", true));
  const { game, played } = turn(start, "B1", 400);
  const ended = withTimeApplied(game, 99_000);
  const replay = finish(replayOf(ended, played));
  const views = [0, 1, 2].map((n) => finish(stepOf(replay, n)).view);
  expect(lastStep(replay)).toBe(2);
  expect(views.map(({ cells, elapsedMs }) => [cells[0], elapsedMs]))
    .toEqual([["hidden", 0], ["hidden", 400], ["mine", 70_000]]);
});

test("a game began at the first open that no flag stopped", () => {
  const fresh = newGame(classicOptions("beginner"), 0);
  const { game, played } = turn(fresh, "f D5; D5 E5; end");
  expect(firstOpened(game, played)).toBe(40);
});

test("reaching a step takes no longer at the end of a long game", () => {
  const moves = Array.from({ length: 5000 }, (_, i) => ({
    move: { verb: i % 2 ? "unmark" : "flag", cell: 0 },
    elapsedMs: 0,
  }));
  const replay = finish(replayOf(drawn(["*.", ".."]), moves));
  // The work yields once for each move that it plays.
  const costs = [31, 4991].map((number) => [...stepOf(replay, number)].length);
  expect(costs).toEqual([30, 30]);
});
