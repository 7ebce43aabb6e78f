import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { codeOf, join } from "../accounts/pairing.ts";
import { attribute, clear, figures, start, text } from "../support.ts";
import {
  again,
  calendarOf,
  daily,
  MIDNIGHT,
  pastMidnight,
  playDay,
  streakOf,
  whyEnded,
} from "./support.ts";

test("a clear at any try keeps the streak, and three losses end it, which no retry mends", async () => {
  const world = await testApp();
  const me = world.player();
  for (const lost of [0, 2]) {
    await playDay(world, me, { lost });
    world.clock.now += DAY_MS;
  }
  expect(await streakOf(me)).toBe(2);
  const last = await playDay(world, me, { lost: 3 });
  await clear(await start(world, me, { retry: last.id }));
  expect(text((await last.page()).find("#ending"))).toContain(
    "Your streak of 2 days ended because you lost all 3 tries on Jan 17.",
  );
  expect(figures(await me.get("/stats"), "#daily-record")).toEqual({
    "Daily streak": "0 days",
    "Best streak": "2 days",
    "Days played": "3",
    "Cleared": "2",
    "At the first try": "1",
  });
  world.clock.now += DAY_MS;
  expect(await calendarOf(me)).toEqual({
    "2030-01-15": "first",
    "2030-01-16": "later",
    "2030-01-17": "lost",
  });
});

test("a missed day ends the streak, and playing it later does not mend that", async () => {
  const world = await testApp();
  const { me } = await playDay(world, world.player());
  world.clock.now += 2 * DAY_MS;
  const why = "Your streak of 1 day ended because you missed Jan 16.";
  expect(await whyEnded(me)).toBe(why);
  const past = await daily(world, me, { date: "2030-01-16" });
  expect((await past.page()).said()).toContain("doesn’t count");
  expect((await clear(past)).said()).toContain("doesn’t count");
  expect(await streakOf(me)).toBe(0);
  expect((await (await playDay(world, me)).page()).text).toContain(why);
  expect(await streakOf(me)).toBe(1);
  expect((await calendarOf(me))["2030-01-16"]).toBe("later");
  world.clock.now += DAY_MS;
  await playDay(world, me);
  expect(await whyEnded(me)).toBeUndefined();
});

test("a board that was cleared with help earns no day, but leaves the next try", async () => {
  const game = await daily(await testApp());
  expect(attribute(await game.page(), "#hint", "data-ask")).toContain(
    "won’t count for your streak",
  );
  expect(await game.say("hint")).toMatch(
    /doesn’t count towards your streak\.$/,
  );
  await clear(game);
  expect(await streakOf(game.me)).toBe(0);
  expect((await game.me.get("/daily")).text).toContain("You had help");
  await clear(await again(game));
  expect(await streakOf(game.me)).toBe(1);
});

test.each(["before", "after"])(
  "a board begun at 23:58 counts for its day, finished %s the next one",
  async (order) => {
    const world = await testApp();
    world.clock.now = MIDNIGHT - DAY_MS - 1000;
    const { me } = await daily(world).then(async (g) => (await clear(g), g));
    world.clock.now = MIDNIGHT - 120_000;
    const late = await daily(world, me);
    world.clock.now = MIDNIGHT + 60_000;
    const games = [late, await daily(world, me)];
    expect((await me.get("/daily")).find(`a[href='${late.path}']`)).not
      .toBeNull();
    for (const game of order === "before" ? games : games.reverse()) {
      await clear(game);
    }
    expect(await streakOf(me)).toBe(3);
  },
);

test("old boards that are solved on the third day earn that day alone", async () => {
  const world = await testApp();
  const me = world.player();
  const games = [await daily(world, me)];
  for (let i = 0; i < 2; i++) {
    world.clock.now += DAY_MS;
    games.push(await daily(world, me));
  }
  for (const game of games) await clear(game);
  expect(await streakOf(me)).toBe(1);
});

test("a streak lives for as long as yesterday's board can be finished, whatever was begun since", async () => {
  const { world, me, page } = await pastMidnight();
  for (let i = 0; i < 6; i++) await (await start(world, me)).move("E5");
  const state = async () => {
    const shown = await page();
    const note = attribute(shown, "#hint", "data-ask") ??
      text(shown.find("#unranks"));
    return [await streakOf(me), note];
  };
  expect(await state()).toEqual([1, expect.stringContaining("streak")]);
  world.clock.now = MIDNIGHT + HOUR_MS;
  expect(await state()).toEqual([
    0,
    expect.not.stringContaining("streak"),
  ]);
});

test("a try that is lost after midnight leaves the next, for that hour", async () => {
  const late = await pastMidnight();
  await late.move("end");
  const second = await again(late, { date: "2030-01-15" });
  expect(text((await clear(second)).find("#share"))).toMatch(
    /2030-01-15.*🔥 2 days.*daily\?date=2030-01-15$/s,
  );
});

test("a streak that ends with a try left over says so", async () => {
  const late = await pastMidnight();
  late.clock.now = MIDNIGHT + HOUR_MS;
  await clear(late);
  expect(await whyEnded(late.me)).toContain("didn’t clear a board in time");
});

test.each([[0, 1], [1, 0]])(
  "of two browsers' games of one day, a merge keeps the cleared one",
  async (from, into) => {
    const world = await testApp();
    const games = [await daily(world), await daily(world)];
    await clear(games[0]);
    await join(games[from].me, await codeOf(games[into].me));
    expect(attribute(await games[from].me.get("/daily"), "#daily a", "href"))
      .toBe(games[0].path);
  },
);

test("days that two browsers played in turn are one streak after a merge", async () => {
  const world = await testApp();
  const browsers = [world.player(), world.player()];
  for (const turn of [0, 1, 0]) {
    world.clock.now += DAY_MS;
    await playDay(world, browsers[turn]);
  }
  await join(browsers[0], await codeOf(browsers[1]));
  expect(await streakOf(browsers[0])).toBe(3);
});
