import { expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import { clear } from "../support.ts";
import { daily, MIDNIGHT } from "./support.ts";

test("the end panel shows the streak for a board cleared after midnight, but not for one from the calendar", async () => {
  const world = await testApp();
  world.clock.now = MIDNIGHT - 1000;
  const late = await daily(world);
  world.clock.now = MIDNIGHT + 1000;
  await clear(late);
  expect((await late.page()).value("streak")).toBe(1);

  const past = await daily(world, late.me, { date: "2030-01-10" });
  await clear(past);
  expect((await past.page()).find("#streak")).toBeNull();
});
