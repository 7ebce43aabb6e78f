import { expect, test } from "vitest";
import { picture, read } from "./support.ts";

const HEX = "36a725c1d7194d809fbe8";
const ID = `9x9:3,0,m${HEX}`;
const PAGE = "https://example.org/puzzles/js/mines.html#";
const mines = [0, 14, 26, 27, 46, 51, 62, 72, 79, 80];
const layout = { width: 9, height: 9, mines, suits: [], detectors: [] };

test.each([
  ID,
  "9x9:3,0,u800200300002100200818",
  "9x9:3,0,800200300002100200818",
  "Try this one\n9x9:3,0,8002003000\n02100200818",
  `9x9n10:3,0,m${HEX}`,
  `9n10a:3,0,m${HEX.toUpperCase()}`,
  `9x9：3，0，m${HEX}`,
  PAGE + ID,
  PAGE + encodeURIComponent(ID),
  `Try this one\nGame ID: "${ID}".\n`,
  `${ID.slice(0, 20)}\r\n${ID.slice(20)}`,
])("%j gives its mines and its start", (id) => {
  expect(read(id)).toEqual({ layout, start: 3 });
});

test("the start cell is optional, and its column comes first", () => {
  expect(read(`9x9:m${HEX}`)).toEqual({ layout });
  expect(read("9x9:800200300002100200818")).toEqual({ layout });
  expect(read("3x2:2,1,u80").start).toBe(5);
});

test.each([
  ["9x9n10#12345", { kind: "seed", line: 1 }],
  [PAGE + "9x9n10%2312345", { kind: "seed", line: 1 }],
  ["\n9x9:r10,u,0a1b", { kind: "seed", line: 2 }],
  [ID.slice(0, -2), {
    kind: "cut-short",
    unit: "digits",
    expected: 21,
    found: 19,
  }],
  [ID + "0", { kind: "disagrees", what: "digits", stated: 21, found: 22 }],
  [`9x9n12:m${HEX}`, {
    kind: "disagrees",
    what: "mines",
    stated: 12,
    found: 10,
  }],
  [ID.replace("a", "g"), { kind: "bad-character", character: "g" }],
  ["9x9:3,", { kind: "bad-field", field: "ID" }],
  ["3x2:u81", { kind: "bad-field", field: "ID" }],
  ["101x2:u8", { kind: "bad-size", width: 101, height: 2 }],
  ["2x2:u0", { kind: "lacks", what: "mine" }],
  ["2x2:2,0,u8", { what: "start-off-board", column: 3, row: 1 }],
  ["2x2:0,0,u8", { what: "start-on-mine", column: 1, row: 1 }],
  [`${ID}\n${ID}`, { kind: "extra-text", line: 2 }],
])("%j names its fault", (id, problem) => {
  expect(picture(id)).toMatchObject(problem);
});
