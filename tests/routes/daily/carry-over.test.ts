import { expect, test } from "vitest";
import { DAY_MS, dayOf } from "../../../engine/rules/days.ts";
import { changePlayer } from "../../../store/accounts/players.ts";
import { keys } from "../../../store/database/keys.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { codeOf, join } from "../accounts/pairing.ts";
import { clear } from "../support.ts";
import { again, calendarOf, daily, playDay, streakOf } from "./support.ts";

/** Stores a game's player as format 3 did: with a streak, and no daily record. */
async function asInFormat3({ world, id }, streak, daysAgo = 0) {
  const { player } = await world.stored.game(id);
  const today = dayOf(world.clock.now);
  await patientDatabase(world.kv).transact(world.clock.now, async (tx) => {
    tx.delete(keys.dailyRecord(player));
    await changePlayer(tx, player, (record) => ({
      ...record,
      daily: { day: today, game: id },
      streak: { ...streak, lastDay: today - daysAgo },
    }));
  });
}

test("a long streak goes on, and the stored games fill the calendar", async () => {
  const world = await testApp();
  const { me } = await playDay(world, world.player());
  world.clock.now += DAY_MS;
  const game = await playDay(world, me);
  await asInFormat3(game, { days: 100, best: 120 });
  expect((await again(game)).id).toBe(game.id);
  expect(await calendarOf(me))
    .toEqual({ "2030-01-15": "first", "2030-01-16": "first" });
  world.clock.now += DAY_MS;
  await playDay(world, me);
  const page = await me.get("/daily");
  expect([page.value("streak"), page.value("best-daily-streak")])
    .toEqual([101, 120]);
});

test("a game that was running adds to the streak, before any page is opened", async () => {
  const game = await daily(await testApp());
  await asInFormat3(game, { days: 7, best: 7 }, 1);
  expect((await clear(game)).value("streak")).toBe(8);
  expect(await streakOf(game.me)).toBe(8);
});

test("a day that was lost has its other tries", async () => {
  const game = await daily(await testApp());
  await game.move("end");
  await asInFormat3(game, { days: 0, best: 3 });
  await clear(await again(game));
  expect(await streakOf(game.me)).toBe(1);
});

test("such a streak comes along in a merge", async () => {
  const world = await testApp();
  const [game, other] = [await playDay(world, world.player()), world.player()];
  await asInFormat3(game, { days: 9, best: 9 });
  await join(game.me, await codeOf(other));
  expect(await streakOf(other)).toBe(9);
});
