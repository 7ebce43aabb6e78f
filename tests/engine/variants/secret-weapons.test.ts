import { describe, expect, test } from "vitest";
import { withTimeApplied } from "../../../engine/rules/clock.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { see } from "../../../engine/rules/view.ts";
import { scoredOptions } from "../../../engine/variants/options.ts";
import { secretWeapons } from "../../../engine/variants/secret-weapons.ts";
import { drawn, picture, turn } from "../../support/games.ts";

const BOARD = ["SD...", "D..*.", "S...*", "...*."];
const TIMED = scoredOptions(secretWeapons, "Ada", true);
const round = (text, rows = BOARD) => turn(drawn(rows, TIMED), text).game;
const viewOf = (text) => see(round(text), 0);
const whyNot = (before, text) => turn(round(before), text).events[0].why;

test("a round is playing from its start, with one life and nothing else", () => {
  expect(see(newGame(TIMED, 1000), 3500)).toMatchObject({
    options: { width: 9, height: 9, mines: 10 },
    status: "playing",
    elapsedMs: 2500,
    lives: 1,
    detectors: 0,
    score: 0,
  });
});

test("a zero opens alone, and scores once", () => {
  const game = round("A4 A4");
  expect(picture(game)).toEqual([".....", ".....", ".....", "0...."]);
  expect(see(game, 0).score).toBe(1);
});

test.each(["chord C1", "hint", "odds"])("there is no %s", (text) => {
  expect(whyNot("C1; f D2", text)).toBe("not-in-mode");
});

test("an item is handed over once, and is seen only when found", () => {
  const view = viewOf("A1 A1 B1 B1");
  expect(view).toMatchObject({ lives: 2, detectors: 1, score: 2 });
  expect([...view.found]).toEqual([[0, "suit"], [1, "detector"]]);
  expect(viewOf("A1 B1; pause").found.size).toBe(0);
});

describe("mines", () => {
  test("a mine takes a life once, scores nothing and stays exploded", () => {
    const game = round("A1 A3 D2 D2; f D2");
    expect(see(game, 0)).toMatchObject({ lives: 2, score: 2, minesLeft: 2 });
    expect(picture(game)[1]).toBe("...X.");
  });

  test("the last life loses the round, and the score stays", () => {
    expect(viewOf("A1 D2 E3")).toMatchObject({
      status: "lost",
      lives: 0,
      score: 1,
      result: { ending: "mine" },
    });
  });

  test("the counter takes off flags, detected and exploded mines", () => {
    expect(viewOf("A1 B1 D2; d C4; f A2 B2").minesLeft).toBe(-1);
  });

  test("after a lost life and a win, only the mine that went off is exploded", () => {
    const game = round("A1 B1; f C1; B2 C2 A2; u C1; C1", [
      "S*.",
      "...",
      "*.*",
    ]);
    expect(picture(turn(game, "f A3; B3").game)).toEqual(["1X1", "232", "*2*"]);
  });
});

describe("detectors", () => {
  test("one opens its block, shows mines harmlessly, lifts marks and is spent", () => {
    const game = round("B1; f C2 D2; q D3; d D3");
    expect(picture(game)).toEqual([".0...", "..1D2", "..23D", "..1D2"]);
    expect(see(game, 0))
      .toMatchObject({ lives: 1, detectors: 0, score: 7, minesLeft: 0 });
  });

  test("it works on an open cell, is cut off by the edge, and collects", () => {
    expect(viewOf("B1; d B1"))
      .toMatchObject({ score: 6, lives: 2, detectors: 1 });
  });

  test("an exploded mine stays exploded", () => {
    expect(picture(round("A1 B1 D2; d D3"))[1]).toBe("..1X2");
  });

  test.each(["open", "flag", "question", "unmark"])(
    "%s does nothing to a detected mine",
    (verb) => {
      const game = round(`B1; d D3; ${verb} D2`);
      expect([picture(game)[1], game.status]).toEqual(["..1D2", "playing"]);
    },
  );

  test("with none in hand nothing opens", () => {
    expect(whyNot("A1", "d D3")).toBe("no-detector");
    expect(turn(newGame(TIMED, 0), "d E5").game.field).toBeUndefined();
  });

  test("with nothing left to learn none is spent", () => {
    expect(whyNot("B1 A2; d D3", "d E4")).toBe("nothing-to-learn");
    expect(viewOf("B1 A2; d D3 E4").detectors).toBe(1);
  });

  test("one can win the round", () => {
    expect(round("A1; d A1", ["D.", ".*"]).status).toBe("won");
  });
});

describe("the time limit", () => {
  test("a move is played at 69,999 ms, and not at 70,000", () => {
    expect(turn(round("A1"), "C1", 69_999).game.counts.safe).toBe(2);
    const late = turn(round("A1"), "C1", 70_000);
    expect(late.played).toEqual([]);
    expect(late.game.result.ending).toBe("time");
  });

  test("the round counts as ended at the limit, whenever it is looked at", () => {
    expect(withTimeApplied(round("A1"), 5_000_000)).toMatchObject({
      elapsedMs: 70_000,
      result: { ending: "time", endedAt: 70_000 },
    });
  });

  test("no number of pauses gains or loses a millisecond", () => {
    let game = round("A1");
    for (let i = 0; i < 50; i++) {
      game = turn(game, "pause", i * 100_000 + 1001).game;
      game = turn(game, "resume", (i + 1) * 100_000).game;
    }
    const due = 5_000_000 + 70_000 - 50 * 1001;
    expect(withTimeApplied(game, due - 1).status).toBe("playing");
    expect(withTimeApplied(game, due).status).toBe("lost");
  });

  test("a round without the limit never runs out", () => {
    const game = drawn(BOARD, scoredOptions(secretWeapons, "Ada", false));
    expect(turn(game, "A1", 9_000_000).game.status).toBe("playing");
  });
});
