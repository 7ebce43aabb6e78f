import { expect, test } from "vitest";
import { mergedRun, NO_RUN, streakOf } from "../../../engine/daily/streak.ts";
import { DAY_MS, dayOf } from "../../../engine/rules/days.ts";

/** The streak at noon of a date. A date with a minus sign was lost in all three tries. */
function streakOn(today, ...dates) {
  const days = dates.map((date) => {
    const day = Math.abs(date);
    const results = date > 0 ? ["won"] : ["lost", "lost", "lost"];
    const tries = results.map((result) => ({
      ending: { result, wasInTime: true },
    }));
    return { day, endsAt: (day + 1) * DAY_MS, tries };
  });
  return streakOf(NO_RUN, days, { now: (today + 0.5) * DAY_MS, zone: "UTC" });
}

test("a day turns at midnight UTC", () => {
  const midnight = Date.UTC(2030, 0, 16);
  expect(dayOf(midnight) - dayOf(midnight - 1)).toBe(1);
});

test("a lost or missed date starts the streak again, and the best is kept", () => {
  expect(streakOn(14, 10, 11, 12, -13, 14))
    .toEqual({ days: 1, best: 3, ended: { days: 3, day: 13, why: "lost" } });
  expect(streakOn(13, 10, 11, 13))
    .toEqual({ days: 1, best: 2, ended: { days: 2, day: 12, why: "missed" } });
});

test("a date counts once", () => {
  expect(streakOn(11, 10, 11, 11)).toEqual({ days: 2, best: 2 });
});

test("a streak is alive until a whole date has been missed", () => {
  expect([11, 12, 13].map((today) => streakOn(today, 10, 11).days))
    .toEqual([2, 2, 0]);
});

test.each([
  ["that touch", [10, 3], [12, 2], 5],
  ["that overlap", [11, 3], [12, 2], 4],
  ["with a day between", [9, 3], [12, 2], 2],
  ["of which one lost the day that the other won", [12, 0], [12, 2], 2],
])("two streaks %s merge", (_, one, other, days) => {
  const [ours, theirs] = [one, other]
    .map(([lastDay, days]) => ({ lastDay, days, best: days }));
  for (const pair of [[ours, theirs], [theirs, ours]]) {
    expect(mergedRun(...pair)).toMatchObject({ lastDay: 12, days });
  }
});
