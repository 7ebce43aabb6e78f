import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { replacePlayerRows } from "../../../store/records/rows.ts";
import { range } from "../../faults/playing.ts";
import { dump } from "../../faults/tapped-kv.ts";
import {
  ARCADE,
  counts,
  gamesOn,
  lose,
  start,
  text,
  win,
} from "../../routes/support.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";

/** An app whose arcade table has so many lasting rows of two points. */
async function withRows(count) {
  const world = await testApp();
  const transact = patientDatabase(world.kv).at(world.clock.now);
  for (const ids of Map.groupBy(range(count), (n) => n >> 7).values()) {
    await transact((tx) =>
      ids.forEach((n) =>
        replacePlayerRows(tx, `seed${n}`, "arcade", undefined, {
          ...{
            game: `seed${n}`,
            name: "seed",
            won: false,
            score: 2,
            pauses: 0,
          },
          ...{ elapsedMs: 9000, bbbv: 9, endedAt: n },
        })
      )
    );
  }
  const permanent = async () =>
    (await dump(world.kv))
      .filter(({ key, value }) =>
        !value.expiresAt && !key.join().includes("seed")
      )
      .map(({ key }) => key[0]);
  return { world, permanent };
}

async function onePoint(world, player = world.player()) {
  const game = await start(world, player, ARCADE);
  await game.move("E5; end");
  return game;
}

test("one visit leaves nothing permanent below the top 1,000", async () => {
  const { world, permanent } = await withRows(1000);
  const { me } = await onePoint(world);
  await win(await start(world, me), 9000);
  await me.post("/devices/recovery");
  expect(text((await me.get("/leaderboard?table=arcade")).find("#own-rank")))
    .toBe("Your best, 1 point, is below the top 1,000.");
  expect(await permanent()).toEqual([]);
});

test("rank 1,000 stays for good with its replay, until it is pushed out", async () => {
  const { world, permanent } = await withRows(999);
  const first = await onePoint(world);
  expect(
    text((await first.me.get("/leaderboard?table=arcade")).find("#own-rank")),
  )
    .toBe("Your best, 1 point, is number 1,000.");
  const held = ["best", "game", "history", "history", "owned", "row"];
  expect(await permanent()).toEqual(held);

  const better = await start(world, world.player(), ARCADE);
  await better.move("E5");
  await better.move(
    `${(await better.cells()).safe.slice(0, 9).join(" ")}; end`,
  );
  expect(await permanent()).toEqual(held);
  world.clock.now += 400 * DAY_MS;
  expect([(await first.page()).status, (await better.page()).status]).toEqual([
    404,
    200,
  ]);
});

test("a player who returns keeps their figures, rows and bests for good", async () => {
  const { world } = await withRows(1000);
  const round = await onePoint(world);
  const { me } = round;
  const best = await start(world, me);
  await win(best, 9000);
  await lose(await start(world, me));
  world.clock.now += DAY_MS / 2;
  await me.start();
  world.clock.now += 5000 * DAY_MS;
  expect(await counts(me)).toMatchObject({ games: 2, wins: 1 });
  expect(gamesOn(await me.get("/history"))).toEqual([best.id, round.id]);
  expect((await me.get("/leaderboard?table=arcade")).find("#own-rank")).not
    .toBeNull();
});

test("a round that others end for an absent player is no return", async () => {
  const { world, permanent } = await withRows(1000);
  await (await start(world, world.player(), ARCADE)).move("E5");
  world.clock.now += 7 * DAY_MS;
  await world.player().get("/leaderboard?table=arcade");
  expect(await dump(world.kv, ["stats"])).toHaveLength(1);
  expect(await permanent()).toEqual([]);
});

test("one address makes 120 new players at once and one a minute, and the known play on", async () => {
  const world = await testApp({ rateLimit: true });
  const starts = async (player) => {
    await player.get("/");
    return (await player.post("/games")).status;
  };
  const players = range(121).map(() => world.player());
  const statuses = [];
  for (const player of players) statuses.push(await starts(player));
  expect(statuses).toEqual([...range(120).map(() => 303), 429]);
  const before = await dump(world.kv);
  expect((await world.player().post("/daily")).text).toContain(
    "Too many new players",
  );
  expect((await world.player().post("/devices/recovery")).status).toBe(429);
  expect(await dump(world.kv)).toEqual(before);
  expect([
    await starts(players[0]),
    await starts(world.player({}, "192.0.2.2")),
  ])
    .toEqual([303, 303]);
  world.clock.now += 60_000;
  expect(await starts(players[120])).toBe(303);
});
