import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { HOUR_MS } from "../../engine/rules/days.ts";
import { LeaderboardPage } from "../../views/records/leaderboard.tsx";
import { en } from "../../views/words/en.ts";

const TUESDAY_NOON = Date.UTC(2030, 0, 15, 12);

function expiryOf(period) {
  const visitor = {
    w: en,
    settings: {},
    path: "/leaderboard",
    inLanguage: String,
    asset: String,
  };
  const facts = { table: "beginner", top: 10, rows: [], fast: [] };
  const page = LeaderboardPage({
    visitor,
    period,
    now: TUESDAY_NOON,
    ...facts,
  });
  const { document } = parseHTML(String(page));
  const content = (meta) =>
    document.querySelector(`meta[${meta}]`)?.getAttribute("content");
  return {
    ms: content("name=expires-in-ms"),
    plainSeconds: content("http-equiv=refresh"),
    hasScript: document.querySelector("script[src='out-of-date.js']") !== null,
  };
}

test.each([["day", 12], ["week", 12 + 5 * 24]])(
  "the hall of fame's %s is loaded again when it ends, in %i hours",
  (period, hours) => {
    expect(expiryOf(period)).toEqual({
      ms: String(hours * HOUR_MS),
      plainSeconds: String(hours * 3600),
      hasScript: true,
    });
  },
);

test("the hall of fame of all time never expires", () => {
  const { ms, plainSeconds } = expiryOf("all");
  expect({ ms, plainSeconds }).toEqual({
    ms: undefined,
    plainSeconds: undefined,
  });
});
