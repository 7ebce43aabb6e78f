import { DAY_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { attribute, clear, handle, text } from "../support.ts";

/** In UTC, the end of the date on which the tests' clock starts: 15 January 2030. */
export const MIDNIGHT = Date.UTC(2030, 0, 16);

export async function daily(world, player = world.player(), fields = {}) {
  const { location } = await player.post("/daily", fields);
  return handle(world, player, location.split("/").at(-1));
}

export const again = ({ world, me }, fields?) =>
  daily(world, me, { again: "on", ...fields });

/** Plays a player's date: loses so many tries, and clears the next in `ms` if there is one. */
export async function playDay(world, player, { lost = 0, ms = 0 } = {}) {
  let game = await daily(world, player);
  for (let i = 1; i <= lost; i++) {
    await game.move((await game.cells()).mines[0]);
    if (i === 3) return game;
    game = await again(game);
  }
  world.clock.now += ms;
  await clear(game);
  return game;
}

export const moveTo = (player, time_zone) =>
  player.post("/settings", { time_zone });

export const streakOf = async (player) =>
  (await player.get("/daily")).value("streak");

export const whyEnded = async (player) =>
  text((await player.get("/daily")).find("#streak-end"));

export const dateOf = async (player) =>
  attribute(await player.get("/daily"), "#daily", "data-date");

/** The calendar's days that have a result. */
export async function calendarOf(player) {
  const days = (await player.get("/daily")).all("#calendar [data-result]");
  return Object.fromEntries(
    days.map((day) => ["date", "result"].map((n) => day.dataset[n])),
  );
}

/** A player with a streak of one, who began the next board at 23:58. It is now 00:01. */
export async function pastMidnight() {
  const world = await testApp();
  const me = world.player();
  world.clock.now = MIDNIGHT - DAY_MS - 1000;
  await clear(await daily(world, me));
  world.clock.now = MIDNIGHT - 120_000;
  const late = await daily(world, me);
  world.clock.now = MIDNIGHT + 60_000;
  return late;
}
