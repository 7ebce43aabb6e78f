// A race waits only for those who are there.
import { expect, test } from "vitest";
import { attribute, clear } from "../support.ts";
import { newRace, newsOf, showUp, stateOf } from "./racing.ts";

const closesInMs = (reply) =>
  Number(attribute(reply, "#closing", "data-value"));

test("an idle racer is warned, holds a race up for 30 seconds, and is not taken to the rematch", async () => {
  const race = await newRace(["Idle"]);
  const [ada, idle] = await race.run();
  await clear(ada);
  const warned = await idle.poll(1);
  expect(newsOf(warned)).toContain(
    "The race closes in 30 s if nobody moves.",
  );
  expect(closesInMs(warned)).toBe(30_000);
  race.clock.now += 30_000;
  const { location: next } = await ada.me.post(`${race.path}/rematch`);
  expect((await idle.poll(1)).location).toBeNull();
  expect((await idle.me.get(race.path)).status).toBe(200);
  expect((await idle.me.post(`${race.path}/rematch`)).location).toBe(next);
});

test("one flag, before the finish or after it, earns the full five minutes", async () => {
  for (const isBefore of [true, false]) {
    const race = await newRace(["Bo"]);
    const [ada, bo] = await race.run();
    race.clock.now += 1000;
    if (isBefore) await showUp(bo);
    await clear(ada);
    race.clock.now += 29_000;
    if (!isBefore) await showUp(bo);
    expect(closesInMs(await ada.me.get(race.path))).toBe(271_000);
    expect(await bo.say("status")).toContain("The race closes in 271 seconds.");
  }
});

test("once those who moved are done, the idle get 30 seconds from then", async () => {
  const race = await newRace(["Bo", "Idle"]);
  const [ada, bo] = await race.run();
  await clear(ada);
  await showUp(bo);
  race.clock.now += 60_000;
  await clear(bo);
  race.clock.now += 29_999;
  expect(await stateOf(ada.me, race.path)).toContain("The race is on");
  race.clock.now += 1;
  expect(await stateOf(ada.me, race.path)).toBe("The race has ended.");
});

test("whoever gave up leads no more", async () => {
  const race = await newRace(["Bo", "Cy"], { level: "expert" });
  const [ada, bo, cy] = await race.run();
  const { safe } = await ada.cells();
  await ada.move(safe.slice(0, 200).join(" "));
  await bo.move(safe.slice(0, 100).join(" "));
  await ada.move("end");
  expect(newsOf(await cy.page())).toBe("Ada has given up. Bo leads.");
});
