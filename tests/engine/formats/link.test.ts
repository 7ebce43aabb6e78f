import { expect, test } from "vitest";
import { picture, read } from "./support.ts";

const PAGE = "https://example.org/zini";

test.each([
  "b=54&m=g401",
  "m=G401&b=0504",
  `${PAGE}?b=54&m=g401&x=1`,
  `${PAGE}/#/game/editor?c=2&b=54&m=g401#top`,
  `${PAGE}?b=54&amp;m=g401`,
  `Try this one\nIt is at <${PAGE}?b=54&m=g401>.\n`,
  "b=54&m=g4\r\n01",
  "ｂ＝５４＆ｍ＝ｇ４０１",
])("%j gives its mines", (link) => {
  expect(picture(link)).toBe("*..../..*../...../....*");
});

test.each([["1", 9, 9], ["2", 16, 16], ["3", 30, 16], ["4005", 40, 5], [
  "100100",
  100,
  100,
]])("b=%s is %i by %i", (b, width, height) => {
  const m = "g".padEnd(Math.ceil(width * height / 5), "0");
  expect(read(`b=${b}&m=${m}`).layout).toMatchObject({
    width,
    height,
    mines: [0],
  });
});

test.each([
  ["b=54&m=g40", { kind: "cut-short", expected: 4, found: 3 }],
  ["b=54&m=g4010", { kind: "disagrees", stated: 4, found: 5 }],
  ["b=54&m=g4z1", { kind: "bad-character", character: "z" }],
  ["b=4&m=g401", { kind: "bad-field", field: "b=" }],
  [`${PAGE}?b=54`, { kind: "bad-field", field: "m=" }],
  ["b=22&m=h", { kind: "bad-field", field: "m=" }],
  ["b=51&m=g", { kind: "bad-size", width: 5, height: 1 }],
  ["b=54&m=0000", { kind: "lacks", what: "mine" }],
  ["b=54&m=g401\nb=54&m=g401", { kind: "extra-text", line: 2 }],
])("%j names its fault", (link, problem) => {
  expect(picture(link)).toMatchObject(problem);
});

test("a link above rows is their title", () => {
  expect(picture(`${PAGE}?b=54&m=g401\n*..\n...`)).toBe("*../...");
});
