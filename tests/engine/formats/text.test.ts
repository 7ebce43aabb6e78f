import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { bytes, picture, read } from "./support.ts";

const ROWS = "*...\n..*.\n...*\n";
const BOARD = "*.../..*./...*";
const utf16 = (text) => Buffer.from(text, "utf16le");

test("cells are counted row by row", () => {
  expect(read("*.S\nD*S", true)).toEqual({
    layout: {
      width: 3,
      height: 2,
      mines: [0, 4],
      suits: [2, 5],
      detectors: [3],
    },
  });
});

test.each([
  ["other symbols", "xo-_\n0OX.\n.._*"],
  ["the numbers of a solved board", "*211\n12*2\n012*"],
  ["digits of any value", "*8.3\n.7*.\n5..*"],
  ["spaces and tabs", "  * . . .\n.\t.\t*\t.\n\t...*  "],
  ["no-break and invisible spaces", "*\u00a0...\u200b\n..\u3000*.\n...*"],
  ["CRLF, CR and blank lines", "\r\n*...\r\n\r\n..*.\r...*\r\n\x1a"],
  ["quoted cells", '"*",".",".","."\n".",".","*","."\n".",".",".","*"'],
  ["a spreadsheet's margins", "sep=;\n;;;;\n;*;.;.;.;;\n;.;.;*;.\n;.;.;.;*;"],
  ["full-width characters", "＊。。。\n．，．，Ｘ，．\n０－＿×"],
  ["three dots made an ellipsis", "*…\n..*.\n…*"],
  ["a code fence", "Try this:\n```text\n" + ROWS + "```"],
  ["a fence that touches its rows", "```xooo\n..*.\n...*```"],
  ["a byte-order mark", "\ufeff" + ROWS],
  ["UTF-16LE", utf16("\ufeff" + ROWS)],
  ["UTF-16BE", utf16("\ufeff" + ROWS).swap16()],
])("a board is read with %s", (_, input) => {
  expect(picture(input)).toBe(BOARD);
});

test.each([
  "My board",
  "Demo",
  "Board:",
  "扫雷",
  "# Level 1\nby Ada, 2024-01-05",
  "*** Hard one ***",
  "Puzzle\n------",
  "Demo\n====",
  "********\nMy board\n********",
  "2024-01-05",
  "17",
  "4x3",
  "3 × 4",
  "4 3 3",
  "4x3: mine",
  "4x3 #2",
])("the title %j is skipped", (title) => {
  expect(picture(`${title}\n${ROWS}`)).toBe(BOARD);
});

test("a size is a title above dots, and a row among numbers", () => {
  expect(picture("3x3\n*..\n...\n..*")).toBe("*../.../..*");
  expect(picture("2x2\n2x2\n111")).toBe(".*./.*./...");
});

test.each([
  ["*.q.", "q"],
  ["*.q..", "q"],
  ["#.##", "#"],
  ["MMMM", "M"],
  ["..雷.", "雷"],
  ["💣...", "💣"],
  ["*.9.", "9"],
  ["Row: *...", "R"],
  ["*,NaN,.,.", "N"],
  ["*.mine.", "m"],
  ["*... tricky", "t"],
])("the row %j is blamed, first, last or between", (row, character) => {
  const at = (line) => ({ kind: "bad-character", line, character });
  expect(picture(`${row}\n${ROWS}`)).toEqual(at(1));
  expect(picture(`Title\n\n${row}\n${ROWS}`)).toEqual(at(3));
  expect(picture(`${ROWS}${row}\n${ROWS}`)).toEqual(at(4));
  expect(picture(`${ROWS}${row}`)).toEqual(at(4));
});

const ragged = (line, expected, found) => ({
  kind: "ragged",
  line,
  expected,
  found,
});
const bad = (line, character) => ({ kind: "bad-character", line, character });
const size = (width, height) => ({ kind: "bad-size", width, height });
const digit = (line, column, digit, mines) => ({
  kind: "wrong-digit",
  line,
  column,
  digit,
  mines,
});
const title = (what, stated, found) => ({
  kind: "disagrees",
  line: 1,
  what,
  stated,
  found,
});

test.each([
  ["nothing", "", { kind: "no-board" }],
  ["unmarked UTF-16LE", utf16("我的棋盘\n＊。。。\n。。＊。\n。。。＊"), {
    kind: "not-text",
  }],
  ["unmarked UTF-16BE", utf16("*000\n00*0\n000*").swap16(), {
    kind: "not-text",
  }],
  ["GBK", bytes("\xc9\xa8\xc0\xd7\n\xa3\xaa\xa1\xa3..\n..*.\n...*"), {
    kind: "not-utf-8",
    line: 1,
  }],
  ["Windows-1252", bytes("D\xe9fi\n*\x85\n..*.\xa0\n...*"), {
    kind: "not-utf-8",
    line: 1,
  }],
  ["prose", "Dear all,\nno board today.", { kind: "no-board" }],
  ["a short first row", "*..\n" + ROWS, ragged(1, 4, 3)],
  ["a cut last row", ROWS.replaceAll("\n", "\r\n") + "*.", ragged(4, 4, 2)],
  ["one row", "*...", size(4, 1)],
  ["101 columns", ("*".padEnd(101, ".") + "\n").repeat(2), size(101, 2)],
  ["5,000 rows", "*.\n".repeat(5000), size(2, 5000)],
  ["a matrix of 0 and 1", "010\n001", { kind: "lacks", what: "mine" }],
  ["only mines", "**\n**", { kind: "lacks", what: "safe-cell" }],
  ["an item", ROWS + ".D..", { kind: "item", line: 4, character: "D" }],
  ["another sign for mines", "#..\n.#.", bad(1, "#")],
  ["decimal numbers", "*,1.0\n*,2.0", bad(1, ".")],
  ["a remark on every row", "*.... first\n..*.. last", bad(1, "f")],
  ["empty spreadsheet cells", "*,.,\n.,,*", bad(2, ",")],
  ["dashes that may be an underline", "Demo\n----\n" + ROWS, bad(2, "-")],
  ["a second board", ROWS + "Next one\n" + ROWS, {
    kind: "extra-text",
    line: 4,
  }],
  ["numbered rows", "1 ...\n2 ...\n3 ..*", digit(1, 1, 1, 0)],
  ["numbered columns", "1234\n" + ROWS, digit(1, 2, 2, 1)],
  ["a year as wide as the board", "2024\n" + ROWS, digit(1, 1, 2, 1)],
  ["both 1 and * for mines", "*001\n0010", digit(1, 4, 1, 0)],
  ["fewer rows than its title", "Mine, 4x5\n" + ROWS, title("rows", 5, 3)],
  ["other columns than its title", "9x9\n" + ROWS, title("columns", 9, 4)],
  ["fewer mines than its title", "4x3/5\n" + ROWS, title("mines", 5, 3)],
])("text with %s names the cause", (_, input, problem) => {
  expect(picture(input)).toEqual(problem);
});

test.each(["Start: C1", "Title\nstart：c1 ", '"Start: C1",,'])(
  "%j above a board names its start cell",
  (title) => {
    expect(read(`${title}\n*..\n...`).start).toBe(2);
    expect(picture(`${title}\n..*\n...`)).toMatchObject({
      what: "start-on-mine",
    });
  },
);
