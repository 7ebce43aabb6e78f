import { expect, test } from "vitest";
import { writeMbf } from "../../../engine/formats/mbf.ts";
import { picture, read } from "./support.ts";

test("an MBF lists each mine's column, then its row", () => {
  expect(picture([3, 2, 0, 2, 0, 1, 2, 0])).toBe("..*/*..");
});

test("an MBF is written without the items", () => {
  const { layout } = read("S.*\n*.D", true);
  expect([...writeMbf(layout)]).toEqual([3, 2, 0, 2, 2, 0, 0, 1]);
});

test.each([[66, 77], [80, 75], [17, 77]])(
  "a board of %i by %i is not taken for the file that starts alike",
  (width, height) => {
    expect(read([width, height, 0, 1, 0, 0]).layout).toMatchObject({
      width,
      height,
      mines: [0],
    });
  },
);

test.each([
  [[8, 8, 0, 10, 1, 1, 2], {
    kind: "cut-short",
    unit: "bytes",
    expected: 24,
    found: 7,
  }],
  [[8, 8, 0], { kind: "cut-short", unit: "bytes", expected: 4, found: 3 }],
  [[3, 2, 0, 1, 0, 0, 1, 1], {
    kind: "disagrees",
    what: "bytes",
    stated: 6,
    found: 8,
  }],
  [[3, 2, 0, 2, 2, 1, 2, 1], {
    kind: "misplaced",
    what: "mine-twice",
    column: 3,
    row: 2,
  }],
  [[3, 2, 0, 1, 3, 0], {
    kind: "misplaced",
    what: "mine-off-board",
    column: 4,
    row: 1,
  }],
  [[200, 2, 0, 1, 0, 0], { kind: "bad-size", width: 200, height: 2 }],
  [[3, 2, 0, 0], { kind: "lacks", what: "mine" }],
  [[2, 2, 0, 4, 0, 0, 0, 1, 1, 0, 1, 1], { kind: "lacks", what: "safe-cell" }],
])("the MBF %j names its fault", (input, problem) => {
  expect(picture(input)).toEqual(problem);
});
