import { expect, test } from "vitest";
import { testApp } from "../support/app.ts";
import { dealtGame, range, records } from "./playing.ts";
import { dump } from "./tapped-kv.ts";

async function abandon(rounds) {
  const app = await testApp();
  const player = app.player();
  const ids = [];
  for (const _ of range(rounds)) {
    const fields = { mode: "arcade", name: "Ada" };
    ids.push((await dealtGame(player, app.stored, fields)).id);
    app.clock.now++;
  }
  app.clock.now += 70_000;
  const look = () => player.get("/leaderboard?table=arcade");
  return { ...app, ids, player, look };
}

test("one look at the table counts sixty abandoned rounds, in their order", async () => {
  const { kv, ids, player, look } = await abandon(60);
  expect((await look()).status).toBe(200);
  const [{ games }] = await records(kv, "stats");
  expect(games).toBe(60);
  expect(await dump(kv, ["due"])).toEqual([]);
  const rows = (await player.get("/history")).all("[data-game]");
  expect(rows.slice(0, 10).map((row) => row.dataset.game))
    .toEqual(ids.slice(-10).reverse());
});

test("two looks at once count each round once", async () => {
  const { kv, look } = await abandon(5);
  await Promise.all([look(), look()]);
  expect(await records(kv, "stats")).toMatchObject([{ games: 5 }]);
});

test("damaged rounds do not hold up the round behind them", async () => {
  const { kv, ids, look } = await abandon(31);
  for (const id of ids.slice(0, 30)) await kv.set(["game", id], "damaged");
  expect((await look()).status).toBe(200);
  expect(await records(kv, "row")).toMatchObject([{ game: ids[30] }]);
});
