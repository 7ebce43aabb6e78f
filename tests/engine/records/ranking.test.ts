import { describe, expect, test } from "vitest";
import {
  beats,
  performanceOf,
  qualifies,
} from "../../../engine/records/ranking.ts";
import { newGame, tableOf } from "../../../engine/rules/state.ts";
import {
  classicOptions,
  scoredOptions,
} from "../../../engine/variants/options.ts";
import { secretWeapons } from "../../../engine/variants/secret-weapons.ts";
import { turn } from "../../support/games.ts";

const after = (options, text) => turn(newGame(options, 0), text).game;
const BEGINNER = classicOptions("beginner");

describe("tables", () => {
  test.each([
    ["expert", classicOptions("expert")],
    ["ten", classicOptions("ten", { chain: true })],
    ["beginner-no-guess", classicOptions("beginner", { deal: "no-guess" })],
    ["arcade", scoredOptions(secretWeapons, "Ada", true)],
    ["arcade-relaxed", scoredOptions(secretWeapons, "Ada", false)],
  ])("a game counts in %s", (table, options) => {
    expect(tableOf(after(options, "E5"))).toBe(table);
  });

  test.each([
    ["a custom size", classicOptions({ width: 9, height: 9, mines: 10 }), ""],
    ["a brought board", { ...BEGINNER, source: { kind: "brought" } }, ""],
    [
      "a retry",
      {
        ...scoredOptions(secretWeapons, "Ada", true),
        source: { kind: "retried" },
      },
      "",
    ],
    ["the daily board", { ...BEGINNER, source: { kind: "daily" } }, ""],
    ["a chain of chords", classicOptions("expert", { chain: true }), ""],
    ["a hint", BEGINNER, "hint; f A1"],
    ["a look at the odds", BEGINNER, "odds; f A1"],
    ["a classic pause", BEGINNER, "pause; resume"],
  ])("%s makes a game practice", (_, options, text) => {
    expect(tableOf(after(options, `E5; ${text}`))).toBeUndefined();
  });

  test("an arcade pause, or help that was refused, leaves a game ranked", () => {
    expect(tableOf(after(scoredOptions(secretWeapons, "Ada", true), "pause")))
      .toBe("arcade");
    expect(tableOf(after(BEGINNER, "hint; odds; pause"))).toBe("beginner");
  });

  test("a game that ended before its deal is no feat", () => {
    expect(performanceOf(after(BEGINNER, "f A1; end"))).toBeUndefined();
  });
});

describe("order", () => {
  const feat = (score, pauses, elapsedMs, endedAt) => (
    { won: score === 71, score, pauses, elapsedMs, endedAt }
  );
  const expectOrder = (table, feats) =>
    feats.forEach((one, i) =>
      expect(feats.map((other) => beats(table, one, other)))
        .toEqual(feats.map((_, j) => i < j))
    );

  test("classic goes by time, then by who finished first", () => {
    expectOrder("expert", [
      feat(71, 0, 999, 9),
      feat(71, 0, 1000, 1),
      feat(71, 0, 1000, 2),
    ]);
  });

  test("arcade goes by score, pauses, a win's time, then who finished first", () => {
    expectOrder("arcade", [
      feat(71, 0, 50_000, 9),
      feat(71, 0, 60_000, 7),
      feat(71, 0, 60_000, 8),
      feat(71, 1, 10_000, 6),
      feat(70, 0, 70_000, 4),
      feat(70, 0, 5000, 5),
      feat(9, 0, 1, 1),
    ]);
  });

  test("classic takes wins, and arcade any game with a point", () => {
    expect(qualifies("beginner", feat(70, 0, 1, 1))).toBe(false);
    expect(qualifies("arcade", feat(1, 0, 1, 1))).toBe(true);
    expect(qualifies("arcade-relaxed", feat(0, 0, 1, 1))).toBe(false);
  });
});
