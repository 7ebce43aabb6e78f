import { expect, test } from "vitest";
import {
  gameAfter,
  withMinesFlagged,
} from "../../../engine/replays/play-on.ts";
import { dealShared } from "../../../engine/rules/deal.ts";
import { play } from "../../../engine/rules/play.ts";
import { gameWithStartOpened } from "../../../engine/rules/shared-board.ts";
import { see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

const VERBS = ["open", "chord", "chord", "chord", "flag", "question", "unmark"];

test.for([false, true])(
  "any race position is reached under the classic rules, with flags for its blasts (chained chords: %s)",
  (chain) => {
    const random = seeded(7);
    const options = classicOptions("beginner", { chain });
    let chordBlasts = 0;
    for (let run = 0; run < 100; run++) {
      const board = finish(dealShared(options, random, postBudget()));
      const { game, played } = gameWithStartOpened(
        { ...options, mode: "race" },
        board,
        0,
      );
      for (let ms = 1; ms <= 150 && !game.result; ms++) {
        const move = { verb: VERBS[random(VERBS.length)], cell: random(81) };
        const { exploded } = play(game, move, ms);
        played.push({ move, elapsedMs: ms });
        if (move.verb === "chord" && exploded?.length) chordBlasts++;
      }
      if (game.result) continue;
      const moves = finish(withMinesFlagged(game, played));
      const classic = finish(gameAfter(options, board.layout, moves, 0)).game;
      expect(see(classic, 0).cells, `run ${run}`).toEqual(
        see(game, 0).cells.map((state) =>
          state === "exploded" ? "flag" : state
        ),
      );
      expect(classic.moves).toBe(moves.length);
    }
    expect(chordBlasts).toBeGreaterThan(5);
  },
);
