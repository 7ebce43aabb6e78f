import { expect, test } from "vitest";
import { nameProblem } from "../../../engine/accounts/name.ts";

test.each([
  ["one letter", "A"],
  ["markup and emoji", "地雷💣 <b>"],
  ["a script written from the right", "می‌خواهم"],
  ["100 Chinese characters", "雷".repeat(100)],
  ["100 letters with combining accents", "e\u0301".repeat(100)],
  ["100 flags of 8 bytes", "🇳🇿".repeat(100)],
  ["exactly 1,000 bytes", "👨‍👩‍👧‍👦".repeat(40)],
])("a name may be %s", (_, name) => {
  expect(nameProblem(name)).toBeUndefined();
});

test.each([
  ["nothing", "", "empty"],
  ["nothing visible", "\u200b\u3164", "empty"],
  ["101 characters", "a".repeat(101), "too-long"],
  ["1,001 bytes", "👨‍👩‍👧‍👦".repeat(40) + "a", "too-long"],
  ["two lines", "a\nb", "control"],
  ["a null", "a\0", "control"],
  ["a direction override", "a\u202eb", "control"],
  ["a direction isolate", "a\u2067b", "control"],
])("a name may not be %s", (_, name, problem) => {
  expect(nameProblem(name)).toBe(problem);
});

test.each(["\u2800", "\u2800 \u3164\u2800", "\u{1D159}"])(
  "%j draws nothing, and so is no name",
  (name) => expect(nameProblem(name)).toBe("empty"),
);
