import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { seeded } from "../../support/random.ts";
import {
  counts,
  entered,
  figures,
  lose,
  rows,
  start,
  text,
  win,
} from "../support.ts";
import { codeOf, join } from "./pairing.ts";

const chartOf = async (player) =>
  (await player.get("/stats")).all("[data-table] caption ~ tbody td:last-child")
    .map(text);

test.each([0, 200])(
  "wins are merged by date, %i days after the last",
  async (days) => {
    const world = await testApp();
    const [phone, desktop] = [world.player(), world.player()];
    for (let i = 0; i < 5; i++) await win(await start(world, phone), 100_000);
    world.clock.now += 30 * DAY_MS;
    for (let i = 0; i < 5; i++) await win(await start(world, desktop), 10_000);
    world.clock.now += days * DAY_MS;
    await lose(await start(world, phone));
    await join(phone, await codeOf(desktop));
    expect(figures(await phone.get("/stats"), "main")).toMatchObject({
      "Average, last 5 wins": "10.000 s",
      "Winning streak": "0",
      "Best streak": "10",
    });
  },
);

test.each([1, 2, 3])(
  "two merged players have the figures of one who played all their games (seed %i)",
  async (seed) => {
    const world = await testApp();
    const random = seeded(seed);
    const [one, other, alone] = [
      world.player(),
      world.player(),
      world.player(),
    ];
    for (let i = 1; i <= 10; i++) {
      const end = random(3) ? win : lose;
      for (const player of [random(2) ? one : other, alone]) {
        await end(await start(world, player), i * 1000);
      }
    }
    await join(other, await codeOf(one));
    expect(await counts(one)).toEqual(await counts(alone));
    expect(await chartOf(one)).toEqual(await chartOf(alone));
    expect((await chartOf(one)).length).toBeGreaterThan(2);
  },
);

test("the merged player is told their name, and later records enter under it", async () => {
  const world = await testApp();
  const [ada, bo] = [world.player(), world.player()];
  await entered(world, ada, "Ada", 9000);
  const game = await entered(world, bo, "Bo", 9500);
  await bo.post(`${game.path}/score`, { name: "Bo", auto_enter: "on" });
  const page = await bo.get((await join(bo, await codeOf(ada))).location);
  expect(text(page.find("#done"))).toContain("Your name is now “Ada”.");
  await win(await start(world, bo), 8000);
  expect(await rows(bo, "beginner")).toEqual(["Ada: 8.000 s"]);
});
