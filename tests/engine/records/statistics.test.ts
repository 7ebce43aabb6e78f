import { expect, test } from "vitest";
import {
  median,
  NO_STATISTICS,
  withEndedGame,
} from "../../../engine/records/statistics.ts";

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
