import { expect, test } from "vitest";
import { isTooFast } from "../../../engine/records/rows.ts";

test.each([
  ["a script's Beginner", "beginner", { bbbv: 14, elapsedMs: 52 }, true],
  ["the least board in a blink", "beginner", { bbbv: 5, elapsedMs: 499 }, true],
  ["a champion's Beginner", "beginner", { bbbv: 30, elapsedMs: 2500 }, false],
  ["a champion's Expert", "expert", { bbbv: 150, elapsedMs: 26_000 }, false],
  ["an Expert at the limit", "expert", { bbbv: 151, elapsedMs: 10_000 }, false],
  ["an Expert past it", "expert", { bbbv: 151, elapsedMs: 9999 }, true],
  ["a chain of chords", "ten", { bbbv: 30, clicks: 9, elapsedMs: 1500 }, false],
  ["a script's round", "arcade", { score: 71, elapsedMs: 3000 }, true],
  ["a quick loss", "arcade", { won: false, score: 9, elapsedMs: 10 }, false],
])("whether %s is too fast for a hand", (_, table, result, isFast) => {
  expect(isTooFast(table, { won: true, ...result })).toBe(isFast);
});
