import { describe, expect, test } from "vitest";
import { elapsedMs } from "../../../engine/rules/clock.ts";
import { minesLeft, newGame } from "../../../engine/rules/state.ts";
import { see } from "../../../engine/rules/view.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { drawn, picture, played, turn } from "../../support/games.ts";

/** Opening A1 shows 001.. / 112.. above two hidden rows. */
const BOARD = ["...*.", ".....", ".*...", "....*"];
const PAIR = ["*.*", "...", "..."];
const lastEvent = (game, text) => turn(game, text).events.at(-1);

describe("opening", () => {
  test("a number opens alone, and counts all eight neighbours", () => {
    expect(picture(played(BOARD, "C2"))[1]).toBe("..2..");
    expect(picture(played(["***.", "*.*.", "***."], "B2"))[1]).toBe(".8..");
  });

  test("a zero opens its neighbours, and so on outward", () => {
    expect(picture(played(BOARD, "A1")))
      .toEqual(["001..", "112..", ".....", "....."]);
  });

  test("a flood goes through zeros that touch only at a corner", () => {
    const game = played(["...*", "....", "....", "*..."], "A1");
    expect(picture(game)).toEqual(["001F", "0011", "1100", "F100"]);
  });

  test("nothing wraps round the edge", () => {
    expect(picture(played(["..*", "...", "*.."], "A1")))
      .toEqual(["01.", "12.", "..."]);
  });

  test("a flood leaves a flag and the counter alone", () => {
    const game = played(["....", "...*"], "flag A2; open A1");
    expect(picture(game)).toEqual(["001.", "F01."]);
    expect(minesLeft(game)).toBe(0);
  });

  test("a question mark protects from neither a click nor a flood", () => {
    expect(picture(played(BOARD, "q A1 B2; A1"))[1]).toBe("112..");
    expect(played(BOARD, "q D1; D1").status).toBe("lost");
  });

  test("neither a click, a chord nor a flood opens a flagged cell", () => {
    const game = played(BOARD, "f B1 D1; B1 D1 A1; c A1 C1");
    expect(picture(game)[0]).toBe("0F.F.");
    expect(lastEvent(game, "D1")).toMatchObject({ why: "flagged" });
  });

  test("opening an open cell does nothing, even where a chord would", () => {
    const game = played(BOARD, "A1; f D1");
    const after = turn(game, "C1").game;
    expect(picture(after)).toEqual(picture(game));
    expect([after.version, after.clicks]).toEqual([game.version, 3]);
  });
});

describe("marks", () => {
  test("marks are set, and never toggled", () => {
    const game = played(BOARD, "f A1 A1 B1 C1; q B1 B1; u C1 C1");
    expect(picture(game)[0]).toBe("F?...");
    expect(minesLeft(game)).toBe(2);
  });

  test("an open cell takes no mark", () => {
    expect(picture(played(BOARD, "A1; f C1; q B1; u A1"))[0]).toBe("001..");
  });

  test("the counter goes below zero", () => {
    expect(minesLeft(played(BOARD, "f A1 B1 C1 D1 E1"))).toBe(-2);
  });

  test("marks, and clicks that they stop, neither deal nor start the clock", () => {
    const fresh = newGame(classicOptions("beginner"), 0);
    const { game } = turn(fresh, "f A1; q B1; A1; c C1", 5000);
    expect([game.status, game.field]).toEqual(["ready", undefined]);
    expect(elapsedMs(game, 9000)).toBe(0);
  });
});

describe("chords", () => {
  test("matching flags open every other neighbour, and flood", () => {
    expect(picture(played(["*...", "....", "...*"], "B2; f A1; c B2")))
      .toEqual(["F100", "1111", "001F"]);
  });

  test.each([["", 0], ["f A1", 1], ["f A1; q C1", 1], ["f A1 C1 A3", 3]])(
    "a 2 after %j opens nothing",
    (marks, has) => {
      const game = played(PAIR, `B2; ${marks}`);
      const { game: after, events } = turn(game, "c B2");
      expect(events).toMatchObject([{ kind: "mismatch", needs: 2, has }]);
      expect(picture(after)).toEqual(picture(game));
    },
  );

  test("a mismatch presses the hidden neighbours that have no flag", () => {
    const game = played(PAIR, "B1 B2; f A1; q A2");
    expect(lastEvent(game, "c B1").pressed).toEqual([2, 3, 5]);
  });

  test("a wrong flag loses, and every mine in reach goes off", () => {
    const game = played(PAIR, "B1; f A2 C2; c B1");
    expect(game.status).toBe("lost");
    expect(picture(game)).toEqual(["X2X", "W2W", "..."]);
  });

  test("a chord that opens the last safe cell and a mine loses", () => {
    const game = played(["*.", ".."], "B2; f B1; c B2");
    expect(game.result.ending).toBe("mine");
  });

  test("a zero chords the cell from which a flag was lifted", () => {
    expect(picture(played(BOARD, "f A2; A1; u A2; c A1"))[1]).toBe("112..");
  });

  test("a hidden cell does not chord", () => {
    expect(lastEvent(played(BOARD, "A1"), "c E4").why).toBe("not-open");
  });
});

describe("chain chords", () => {
  const ROW = [".*..*..", "......."];
  const chained = classicOptions("beginner", { chain: true });

  test("without them a chord stops at its own neighbours", () => {
    expect(picture(played(ROW, "A1; f B1 E1; c A1")))
      .toEqual(["1F..F..", "11....."]);
  });

  test("each cell opened chords in turn while its flags match", () => {
    expect(played(ROW, "A1; f B1 E1; c A1", chained).status).toBe("won");
    expect(picture(played(ROW, "A1; f B1; c A1", chained)))
      .toEqual(["1F11...", "1111..."]);
  });

  test("the chain stops at the first mine", () => {
    const game = played(
      [".*..*...*", "........."],
      "A1; f B1 E2; c A1",
      chained,
    );
    expect(picture(game)).toEqual(["1F11X...*", "1111W...."]);
  });

  test("a plain open starts no chain", () => {
    expect(played(ROW, "f B1 E1; A1", chained).counts.safe).toBe(1);
  });

  test("the level ten always has them, and the others do not by default", () => {
    expect(classicOptions("ten", { chain: false }).chain).toBe(true);
    expect(classicOptions("expert").chain).toBe(false);
  });
});

describe("endings", () => {
  test("a win needs no flags, shows mines as flags and zeroes the counter", () => {
    const game = played(PAIR, "q A1; A3 B1");
    expect(game.status).toBe("won");
    expect(picture(game)).toEqual(["F2F", "121", "000"]);
    expect(minesLeft(game)).toBe(0);
  });

  test("a spare flag keeps the game going until its cell is opened", () => {
    const game = played(PAIR, "f A1 B1 C1; A3; u B1");
    expect(game.status).toBe("playing");
    expect(turn(game, "B1").game.status).toBe("won");
  });

  test("a loss tells the four kinds of mine and flag apart", () => {
    expect(picture(played(BOARD, "A1; f D1 E1; B3")))
      .toEqual(["001FW", "112..", ".X...", "....*"]);
  });

  test("moves after the end change nothing, even in the same batch", () => {
    const { game, events } = turn(drawn(BOARD), "D1 A1; f B3; pause; end");
    expect(game).toEqual(played(BOARD, "D1"));
    expect(events.slice(1).map(({ why }) => why))
      .toEqual(Array(4).fill("game-over"));
  });

  test("end gives up, before the deal and in a pause too", () => {
    const fresh = newGame(classicOptions("expert"), 0);
    expect(turn(fresh, "end").game.result.ending).toBe("gave-up");
    expect(played(BOARD, "A1; pause; end").status).toBe("lost");
  });

  test("after 50,000 moves only end is taken", () => {
    const long = { ...played(BOARD, "A1"), moves: 49_999 };
    const { events } = turn(long, "f D1 B3; pause; end");
    expect(events.map(({ kind, why }) => why ?? kind))
      .toEqual(["marked", "too-many-moves", "too-many-moves", "end"]);
  });

  test("classic has no detector", () => {
    expect(lastEvent(played(BOARD, "A1"), "d B3").why).toBe("not-in-mode");
  });
});

describe("the clock and pauses", () => {
  const at = (...steps) =>
    steps.reduce(
      (game, [now, text]) => turn(game, text, now).game,
      drawn(PAIR),
    );

  test("the clock runs from the first open to the last, past 999 s", () => {
    const game = at([1000, "f A1"], [60_000, "A3"], [1_065_007, "B1"]);
    expect(elapsedMs(game, 9_000_000)).toBe(1_005_007);
  });

  test("a pause stops the clock", () => {
    const game = at([0, "A3"], [1500, "pause"], [90_000, "resume"]);
    expect(elapsedMs(game, 90_250)).toBe(1750);
  });

  test("a clock that is behind takes no time back", () => {
    const game = at([5000, "A3"], [7000, "f A1"], [6000, "f C1"]);
    expect(elapsedMs(game, 6000)).toBe(2000);
    expect(elapsedMs(game, 8000)).toBe(3000);
  });

  test("a paused game shows no cell, and resuming brings them all back", () => {
    const game = played(BOARD, "A1; f D1; pause");
    expect(new Set(see(game, 0).cells)).toEqual(new Set(["hidden"]));
    expect(see(game, 0).lastCell).toBeUndefined();
    expect(picture(turn(game, "resume").game)[0]).toBe("001F.");
  });

  test.each(
    [
      ...["open", "flag", "question", "unmark", "chord", "detect"],
      ...["around", "next", "previous"],
    ].map((verb) => `${verb} C2`).concat("pause", "hint", "odds", "row 1"),
  )(
    "a paused game refuses %s",
    (text) => {
      const game = played(BOARD, "A1; pause");
      expect(turn(game, text)).toMatchObject({
        game,
        played: [],
        events: [{ kind: "refused", why: "paused" }],
      });
    },
  );

  test("there is no pause before the start, and no resume without a pause", () => {
    expect(lastEvent(drawn(BOARD), "pause").why).toBe("not-started");
    expect(lastEvent(played(BOARD, "A1"), "resume").why).toBe("not-paused");
  });
});
