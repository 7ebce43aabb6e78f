// What enters the hall of fame without a name being given for it.
import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { entered, gamesOn, rows, start, text, win } from "../support.ts";

test("a new best that is left unnamed is still the best of its day", async () => {
  const world = await testApp();
  const { me } = await entered(world, world.player(), "Ada", 10_000);
  world.clock.now += DAY_MS;
  const best = await start(world, me);
  await win(best, 8000);
  await win(await start(world, me), 20_000);
  expect(gamesOn(await me.get("/leaderboard?period=day"))).toEqual([best.id]);
  expect(await rows(me, "beginner")).toEqual(["Ada: 10.000 s"]);
});

test("a win that is faster than a hand replaces a slower row only when asked to", async () => {
  const world = await testApp();
  const first = await start(world, world.player());
  const { me } = first;
  await win(first, 9000);
  await me.post(`${first.path}/score`, { name: "Ada", auto_enter: "on" });
  const fluke = await start(world, me);
  expect(text((await win(fluke, 450)).find("#standing"))).toContain(
    "replaces your current entry",
  );
  for (const period of ["all", "day"]) {
    expect(gamesOn(await me.get(`/leaderboard?period=${period}`))).toEqual([
      first.id,
    ]);
  }
  await fluke.enter("Ada");
  expect(await rows(me, "beginner")).toEqual(["Ada: 0.450 s"]);
});
