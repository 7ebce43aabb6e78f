import { describe, expect, test } from "vitest";
import { allCells, cellName } from "../../../engine/board/grid.ts";
import { moveOf } from "../../../engine/commands/command.ts";
import { see } from "../../../engine/rules/view.ts";
import { scoredOptions } from "../../../engine/variants/options.ts";
import { secretWeapons } from "../../../engine/variants/secret-weapons.ts";
import { played, readCommands } from "../../support/games.ts";

const read = (text) => readCommands(text, { width: 30, height: 16 });
const C4 = 92;

test.each([
  ["open", "o"],
  ["flag", "f"],
  ["question", "q"],
  ["unmark", "u"],
  ["chord", "c"],
  ["detect", "d"],
])("%s is %s for short", (verb, short) => {
  const move = { verb, cell: C4 };
  expect(read(`${verb} C4; ${short} C4`)).toEqual([move, move]);
});

test("a cell alone is opened, even one that starts like a verb", () => {
  expect(read("C4 f1 d1")).toEqual(
    [C4, 5, 3].map((cell) => ({ verb: "open", cell })),
  );
});

test("the verbs without a cell, and the questions, are read in order", () => {
  const verbs = ["pause", "resume", "end", "hint", "odds"];
  expect(read(verbs.join(";"))).toEqual(verbs.map((verb) => ({ verb })));
  expect(read("around C4; row 4; column AD; next C4; previous C4; status"))
    .toEqual([
      { ask: "around", cell: C4 },
      { ask: "row", line: 3 },
      { ask: "column", line: 29 },
      { ask: "next", cell: C4 },
      { ask: "previous", cell: C4 },
      { ask: "status" },
    ]);
});

test.each([
  "FLAG c4 D5; C c4",
  "  f,c4 , d5;;c\tc4; ",
  "ｆ　Ｃ４，ｄ５；ｃ　ｃ４",
  "f c4、d5；c c4。",
  "f c4 d5\r\nc c4",
])("case, spacing and width make no difference to %j", (text) => {
  expect(read(text)).toEqual([
    { verb: "flag", cell: C4 },
    { verb: "flag", cell: 123 },
    { verb: "chord", cell: C4 },
  ]);
});

test("every cell of the largest board is read by its own name", () => {
  const size = { width: 100, height: 100 };
  const names = allCells(size).map((cell) => cellName(size, cell));
  expect([names[25], names[26], names[9999]]).toEqual(["Z1", "AA1", "CV100"]);
  expect(names.map((name) => readCommands(name, size)[0].cell))
    .toEqual(allCells(size));
});

test.each([
  [" ; ,", "empty", ""],
  ["A1; dig C4", "unknown-word", "dig"],
  ["flag C4 open D5", "unknown-word", "open"],
  ["4C", "unknown-word", "4C"],
  ["flag", "needs-cell", "flag"],
  ["around", "needs-cell", "around"],
  ["row C", "needs-row", "row"],
  ["column 4", "needs-column", "column"],
  ["pause C4", "takes-nothing", "pause"],
  ["AE1", "off-board", "AE1"],
  ["A17", "off-board", "A17"],
  ["A0", "off-board", "A0"],
  ["row 17", "off-board", "17"],
])("%j is misread as a whole: %s", (text, why, word) => {
  expect(read(text)).toEqual({ why, word });
});

test("a post holds 200 moves, counted by cell", () => {
  const full = `f ${"A1 ".repeat(199)}; pause`;
  expect(read(full)).toHaveLength(200);
  expect(read(`${full}; A1`).why).toBe("too-many");
});

describe("a plain form's click", () => {
  const ROWS = ["....", "*..*"];
  const MARKED = "A1; f B1; q C1";
  const verbs = (game, tool, questionMarks = true) =>
    [0, 1, 2, 3].map((cell) =>
      moveOf({ cell, tool, questionMarks }, () => see(game, 0)).verb
    );

  test("in classic either tool chords an open cell, and flag cycles", () => {
    const game = played(ROWS, MARKED);
    expect(verbs(game, "open")).toEqual(["chord", "open", "open", "open"]);
    expect(verbs(game, "flag"))
      .toEqual(["chord", "question", "unmark", "flag"]);
  });

  test("without question marks a flag is lifted at once", () => {
    expect(verbs(played(ROWS, MARKED), "flag", false)[1]).toBe("unmark");
  });

  test("in arcade nothing chords, and any cell can be detected", () => {
    const game = played(
      ROWS,
      MARKED,
      scoredOptions(secretWeapons, "Ada", true),
    );
    expect(verbs(game, "open")).toEqual(Array(4).fill("open"));
    expect(verbs(game, "detect")).toEqual(Array(4).fill("detect"));
  });
});
