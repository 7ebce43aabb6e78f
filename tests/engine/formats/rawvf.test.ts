import { expect, test } from "vitest";
import { bytes, picture, RAWVF } from "./support.ts";

const upTo = (text) => RAWVF.slice(0, RAWVF.indexOf(text));

test.each([
  ["as it is", RAWVF],
  ["with trailing spaces and CR CR LF", RAWVF.replaceAll("\n", " \r\r\n")],
  ["with a name in GBK", bytes(RAWVF.replace("Ada", "\xcd\xf5"))],
  ["with a name in no encoding", bytes(RAWVF.replace("Ada", "\x85\xff\x01"))],
  ["without its Events line", RAWVF.replace("Events:\n", "")],
  ["without its version", RAWVF.slice(RAWVF.indexOf("Player"))],
  ["cut in its events", upTo("nts:")],
  ["as long as an MBF that starts alike", RAWVF.padEnd(4 + 2 * 0x7756)],
])("a replay is read %s", (_, input) => {
  expect(picture(input)).toBe("*.../..*./...*");
});

test.each([
  ["Width: 4", "Width: 5", { what: "columns", stated: 5, found: 4, line: 3 }],
  ["Height: 3", "Height: 4", { what: "rows", stated: 4, found: 3, line: 4 }],
  ["Height: 3", "Height: 2", { what: "rows", stated: 2, found: 3, line: 4 }],
  ["Mines: 3", "Mines: 4", { what: "mines", stated: 4, found: 3, line: 5 }],
  ["Mines: 3", "Mines: x", { kind: "bad-field", field: "Mines", line: 5 }],
  ["Width: 4", "", { kind: "bad-field", field: "Width" }],
  ["Width: 4", "Width: 400", { kind: "bad-size", width: 400, height: 3 }],
  ["00*0", "00*", { kind: "ragged", line: 8, expected: 4, found: 3 }],
  ["00*0", "01*0", { kind: "bad-character", line: 8, character: "1" }],
])("a replay with %j changed to %j names its fault", (from, to, problem) => {
  expect(picture(RAWVF.replace(from, to))).toMatchObject(problem);
});

test("a replay that ends before its board does is cut short", () => {
  const cut = { kind: "cut-short", unit: "rows", expected: 3 };
  expect(picture(upTo("00*0"))).toEqual({ ...cut, found: 1, line: 7 });
  expect(picture(upTo("0*\nEvents"))).toEqual({ ...cut, found: 2, line: 9 });
  expect(picture(upTo("Board"))).toEqual({ kind: "bad-field", field: "Board" });
});
