import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  clear,
  counts,
  figures,
  lose,
  start,
  text,
  win,
} from "../support.ts";

/** A player who has won two games in a row, and begun a third. */
async function onAStreak() {
  const world = await testApp();
  const me = world.player();
  for (const ms of [8000, 7000]) await win(await start(world, me), ms);
  const game = await start(world, me);
  await game.move("E5");
  world.clock.now += 1000;
  return game;
}

test("one level shows at a time, with its figures and a chart that leads to its games", async () => {
  const world = await testApp();
  const me = world.player();
  const wins = [];
  for (const ms of [9000, 2000, 0, 4000, 4000, 6000]) {
    const game = await start(world, me);
    await (ms ? win : lose)(game, ms);
    if (ms) wins.push(`${game.path}/replay`);
  }
  await lose(await start(world, me, { level: "expert" }));
  const last = await me.get("/stats");
  expect(last.all("section[data-table] h2").map(text)).toEqual(["Expert"]);
  const page = await me.get(last.find(".pills a").href);
  expect(figures(page, "section[data-table=beginner]")).toMatchObject({
    Games: "6",
    "Win rate": "83%",
    "Winning streak": "3",
    Today: "5 of 6 won",
    "Last 100 games": "5 of 6 won",
    Best: "2.000 s",
    Median: "4.000 s",
    "Average, last 5 wins": "5.000 s",
    "Average, last 12 wins": "–",
  });
  const heights = page.all("[data-table] circle").map((dot) =>
    parseFloat(dot.getAttribute("cy"))
  );
  expect(heights.toSorted((a, b) => a - b)).toEqual(
    [0, 4, 2, 3, 1].map((i) => heights[i]),
  );
  for (const links of ["svg a", "caption ~ tbody a"]) {
    expect(page.all(`[data-table] ${links}`).map((a) => a.getAttribute("href")))
      .toEqual(wins);
  }
  world.clock.now += DAY_MS;
  expect(await counts(me, "expert")).toMatchObject({ games: 1, today: 0 });
});

test("the bests keep their replays, and no link leads to an expired game", async () => {
  const world = await testApp();
  const me = world.player();
  const games = [];
  for (const ms of [5000, 900_000, 800_000]) {
    games.push(await start(world, me));
    await games.at(-1).move("E5");
    // Wasted clicks, so that only the first is the most efficient.
    if (games.length > 1) await games.at(-1).move("E5 ".repeat(200));
    await win(games.at(-1), ms);
  }
  for (let i = 0; i < 10; i++) await lose(await start(world, me));
  const { result, clicks } = (await world.stored.game(games[0].id)).game;
  world.clock.now += 91 * DAY_MS;
  const page = await me.get("/stats");
  expect(figures(page, "main")).toMatchObject({
    "Best 3BV/s": (result.bbbv / 5).toFixed(2),
    "Best efficiency": `${Math.round(100 * result.bbbv / clicks)}%`,
  });
  expect(page.all("[data-table] circle")).toHaveLength(3);
  for (const path of ["/stats", "/history", "/goodbye", "/"]) {
    const links = (await me.get(path)).all("a[href^='/games/']");
    expect([...new Set(links.map((a) => a.getAttribute("href")))])
      .toEqual(
        ["/goodbye", "/"].includes(path) ? [] : [`${games[0].path}/replay`],
      );
  }
  expect((await me.get(`${games[0].path}/replay`)).status).toBe(200);
});

describe("leaving a ranked game", () => {
  test("five wins, a loss and four games left by the face are ten games", async () => {
    const world = await testApp();
    const me = world.player();
    let leaves = "";
    for (const end of "wwl-w-w--w") {
      const game = await start(world, me, { leaves });
      await ({ w: win, l: lose }[end] ?? (() => game.move("E5")))(game, 9000);
      leaves = game.id;
    }
    expect(await counts(me)).toMatchObject({
      games: 10,
      wins: 5,
      abandoned: 4,
      streak: 1,
      "best-streak": 2,
    });
  });

  test.each([
    ["the face", ({ world, me, id }) => start(world, me, { leaves: id })],
    [
      "the front page",
      ({ world, me }) => start(world, me, { level: "expert" }),
    ],
    ["the daily board", ({ me }) => me.post("/daily")],
    ["a closed tab", ({ clock }) => clock.now += 600_000],
    [
      "a tab closed until the game has expired",
      ({ clock }) => clock.now += 91 * DAY_MS,
    ],
    ["a hint", (game) => game.move("hint")],
    ["the odds", (game) => game.move("odds")],
    ["a pause", (game) => game.move("pause")],
  ])("by %s is one loss, and ends the streak", async (_, leave) => {
    const game = await onAStreak();
    const { world, me } = game;
    expect(await counts(me)).toMatchObject({ games: 2, streak: 2 });
    await leave(game);
    expect(await counts(me)).toMatchObject({
      games: 3,
      abandoned: 1,
      streak: 0,
    });
    await win(await start(world, me), 9000);
    expect(await counts(me))
      .toMatchObject({
        games: 4,
        wins: 3,
        abandoned: 1,
        streak: 1,
        "best-streak": 2,
      });
  });

  test("a game that was never begun is no loss", async () => {
    const game = await onAStreak();
    await clear(game);
    await (await start(game.world, game.me)).move("flag A1");
    await win(await start(game.world, game.me), 9000);
    expect(await counts(game.me)).toMatchObject({
      games: 4,
      abandoned: 0,
      streak: 4,
    });
  });

  test("going back before another game is begun loses nothing", async () => {
    const game = await onAStreak();
    await start(game.world, game.me, { leaves: game.id });
    game.clock.now += 3_600_000;
    await clear(game);
    expect(await counts(game.me)).toMatchObject({
      games: 3,
      abandoned: 0,
      streak: 3,
    });
  });

  test.each([["won", clear, 4], ["lost", lose, 3]])(
    "one that is %s after all is counted once, and mends no streak",
    async (_, end, wins) => {
      const game = await onAStreak();
      await win(await start(game.world, game.me), 9000);
      await end(game);
      expect(await counts(game.me)).toEqual({
        games: 4,
        wins,
        abandoned: 0,
        streak: 1,
        "best-streak": 2,
        today: 4,
        "recent-wins": wins,
      });
    },
  );

  test("a round that is left and then runs out of time is counted once", async () => {
    const world = await testApp();
    const me = world.player();
    for (let i = 0; i < 2; i++) {
      await (await start(world, me, ARCADE)).move("E5");
    }
    world.clock.now += 70_000;
    expect(await counts(me, "arcade")).toMatchObject({
      games: 2,
      abandoned: 0,
    });
  });
});
