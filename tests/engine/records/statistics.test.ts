import { describe, expect, test } from "vitest";
import {
  currentStreak,
  NO_STREAK,
  streakAfter,
} from "../../../engine/daily/streak.ts";
import {
  median,
  NO_STATISTICS,
  withEndedGame,
} from "../../../engine/records/statistics.ts";
import { dayOf } from "../../../engine/rules/days.ts";

const recordOf = (table, games) =>
  games.reduce(
    (record, played, i) =>
      withEndedGame(record, table, {
        game: i,
        endedAt: i,
        pauses: 0,
        ...played,
      }),
    NO_STATISTICS,
  );
const win = (elapsedMs) => ({ won: true, elapsedMs, score: 71 });
const loss = (score) => ({ won: false, elapsedMs: 1, score });

test("a loss counts as a game, ends the streak, and is never a time", () => {
  expect(recordOf("expert", [win(30), win(20), loss(5), win(20)]))
    .toMatchObject({
      games: 4,
      wins: 3,
      streak: 1,
      bestStreak: 2,
      best: { game: 1 },
      results: [30, 20, 20],
    });
});

test("arcade keeps every score but nought", () => {
  expect(recordOf("arcade", [loss(12), loss(0), loss(40)]))
    .toMatchObject({ games: 3, results: [12, 40], best: { score: 40 } });
});

test("a record keeps 100 results and 10 games, and its best for good", () => {
  const wins = Array.from({ length: 150 }, (_, i) => win(i + 1));
  const { results, best } = recordOf("ten", wins);
  expect([results.length, results[0], best.elapsedMs]).toEqual([100, 51, 1]);
});

test("the median is the middle by value, or halfway between two", () => {
  expect([[], [100, 9, 20], [4, 1, 30, 2]].map(median))
    .toEqual([undefined, 20, 3]);
});

describe("the daily streak", () => {
  const streakOf = (...days) =>
    days.reduce((s, day) => streakAfter(s, Math.abs(day), day > 0), NO_STREAK);

  test("a day turns at midnight UTC", () => {
    const midnight = Date.UTC(2030, 0, 16);
    expect(dayOf(midnight) - dayOf(midnight - 1)).toBe(1);
  });

  test("a lost or missed day starts it again, and the best is kept", () => {
    expect(streakOf(10, 11, 12, -13, 14)).toMatchObject({ days: 1, best: 3 });
    expect(streakOf(10, 11, 13)).toMatchObject({ days: 1, best: 2 });
  });

  test("a day counts once, and an older board changes nothing", () => {
    expect(streakOf(10, 11, 11, -9)).toEqual(streakOf(10, 11));
  });

  test("yesterday's board counts after today's, and once", () => {
    expect(streakOf(10, 11, 13, 12, 12)).toMatchObject({ days: 4, best: 4 });
    expect(streakOf(10, 11, -13, 12)).toMatchObject({ days: 0, best: 3 });
    expect(streakOf(10, 11, 13, -12)).toMatchObject({ days: 1, best: 2 });
    expect(streakOf(9, 13, 12, 11)).toMatchObject({ days: 2, best: 2 });
  });

  test("it is alive until a whole day has been missed", () => {
    expect([11, 12, 13].map((day) => currentStreak(streakOf(10, 11), day)))
      .toEqual([2, 2, 0]);
  });
});
