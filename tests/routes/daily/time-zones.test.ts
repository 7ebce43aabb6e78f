import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import {
  daily,
  dateOf,
  MIDNIGHT,
  moveTo,
  playDay,
  streakOf,
  whyEnded,
} from "./support.ts";

const [LOS_ANGELES, SYDNEY] = ["America/Los_Angeles", "Australia/Sydney"];

async function playerIn(world, zone) {
  const player = world.player();
  await moveTo(player, zone);
  return player;
}

test("each player has their own date, and a date has one board", async () => {
  const world = await testApp({ clock: { now: MIDNIGHT + HOUR_MS } });
  const [west, east] = [await playerIn(world, LOS_ANGELES), world.player()];
  expect([await dateOf(west), await dateOf(east)])
    .toEqual(["2030-01-15", "2030-01-16"]);
  expect((await west.get("/daily")).value("countdown")).toBe(7 * HOUR_MS);
  expect((await west.post("/daily", { date: "2030-01-16" })).status).toBe(404);
  const board = await (await daily(world, east)).cells();
  world.clock.now += 7 * HOUR_MS;
  expect(await (await daily(world, west)).cells()).toEqual(board);
});

test("the countdown knows a day on which the clocks change", async () => {
  const world = await testApp({ clock: { now: Date.UTC(2030, 2, 10, 8) } });
  const page = await (await playerIn(world, LOS_ANGELES)).get("/daily");
  expect(page.value("countdown")).toBe(23 * HOUR_MS);
});

test("going west gives no date twice, and keeps the streak", async () => {
  const world = await testApp({ clock: { now: MIDNIGHT - DAY_MS } });
  const me = await playerIn(world, SYDNEY);
  const first = await playDay(world, me);
  world.clock.now += DAY_MS;
  const second = await playDay(world, me);
  await moveTo(me, LOS_ANGELES);
  expect(await dateOf(me)).toBe("2030-01-15");
  expect((await daily(world, me, { again: "on" })).id).toBe(first.id);
  world.clock.now += DAY_MS;
  expect((await daily(world, me, { again: "on" })).id).toBe(second.id);
  world.clock.now += DAY_MS;
  await playDay(world, me);
  expect(await streakOf(me)).toBe(3);
});

/** A player who cleared 15 January in Los Angeles at 20:00, and looks again from elsewhere. */
async function traveller(zone, hoursLater) {
  const world = await testApp({ clock: { now: MIDNIGHT + 4 * HOUR_MS } });
  const me = await playerIn(world, LOS_ANGELES);
  await playDay(world, me);
  world.clock.now += hoursLater * HOUR_MS;
  await moveTo(me, zone);
  return { world, me };
}

test.each([
  ["on landing", SYDNEY, 17],
  ["that evening", SYDNEY, 31],
  ["while the lost date still runs at home", "Europe/Berlin", 20],
])("a date that is lost by going east is forgiven %s", async (_, ...trip) => {
  const { world, me } = await traveller(...trip);
  expect([await dateOf(me), await streakOf(me)]).toEqual(["2030-01-17", 1]);
  await playDay(world, me);
  world.clock.now += DAY_MS;
  await playDay(world, me);
  expect(await streakOf(me)).toBe(3);
});

test.each([
  [SYDNEY, 41],
  ["America/Denver", 29],
  [LOS_ANGELES, 28],
])("a day that was really missed is not, in %s", async (...trip) => {
  const { world, me } = await traveller(...trip);
  expect(await whyEnded(me)).toContain("you missed");
  await playDay(world, me);
  expect(await streakOf(me)).toBe(1);
});

test("a name that only looks like a zone is refused, and breaks no page", async () => {
  const me = (await testApp()).player();
  expect((await moveTo(me, "PST")).status).toBe(400);
  me.cookies.set("time_zone", "PST");
  me.cookies.set("settings", encodeURIComponent('{"time_zone":"PST"}'));
  expect(await dateOf(me)).toBe("2030-01-15");
});
