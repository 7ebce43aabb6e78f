// When a race that starts together closes, if mines have added to its best time.
import { expect, test } from "vitest";
import { clear, text } from "../support.ts";
import { newRace, showUp } from "./racing.ts";

const MINUTE_MS = 60_000;
/** The first finish, after a minute and all 99 mines. */
const RECKLESS_MS = MINUTE_MS + 99 * 10_000;

async function clickEveryCell(game) {
  await game.move((await game.cells()).mines.join(" "));
  await clear(game);
}

async function afterRecklessFinish(others) {
  const race = await newRace(others, { level: "expert" });
  const games = await race.run();
  const startsAt = race.clock.now;
  race.clock.now += MINUTE_MS;
  for (const game of games) await showUp(game);
  await clickEveryCell(games[0]);
  return { race, games, goTo: (ms) => race.clock.now = startsAt + ms };
}

const statusOf = async (game) => (await game.page()).gameStatus();
const newsOf = async (game) => text((await game.page()).find("#race-news"));

test("a clean racer beats one who clicked every cell, and is told that there is time", async () => {
  const { race, games: [, bo], goTo } = await afterRecklessFinish(["Bo"]);
  goTo(RECKLESS_MS - 1);
  expect(await newsOf(bo)).toBe(
    "Ada finished in 1,050.000 s. The race stays open while the best time can be beaten.",
  );
  await clear(bo);
  expect(await race.standings()).toEqual(["Bo 100", "Ada 100"]);
  expect(await newsOf(bo)).toBe("You won the race.");
});

test("it closes once the best time can no longer be beaten", async () => {
  const { games: [, bo], goTo } = await afterRecklessFinish(["Bo"]);
  goTo(RECKLESS_MS);
  expect(await statusOf(bo)).toBe("lost");
});

test("a better time brings the end back to five minutes after the first finish", async () => {
  const { games: [, bo, cy], goTo } = await afterRecklessFinish(["Bo", "Cy"]);
  goTo(2 * MINUTE_MS);
  await clear(bo);
  goTo(6 * MINUTE_MS - 1);
  expect(await statusOf(cy)).toBe("playing");
  goTo(6 * MINUTE_MS);
  expect(await statusOf(cy)).toBe("lost");
});

test("a race that was closing for want of racers stays open for those who come after all", async () => {
  const race = await newRace(["Bo", "Cy"], { level: "expert" });
  await race.host.post(`${race.path}/start`);
  race.clock.now += 5000;
  await (await race.gameOf(race.host)).move("end");
  const bo = await race.gameOf(race.players[1]);
  const cy = await race.gameOf(race.players[2]);
  race.clock.now += 1000;
  await showUp(cy);
  await clickEveryCell(bo);
  race.clock.now += 10 * MINUTE_MS;
  expect(await statusOf(cy)).toBe("playing");
});

test("erasing the winner does not open a race that has ended", async () => {
  const { race, games: [ada, bo], goTo } = await afterRecklessFinish([
    "Bo",
    "Cy",
  ]);
  await clear(bo);
  goTo(7 * MINUTE_MS);
  await bo.me.post("/erase", { confirm: "on" });
  expect(await race.standings()).toEqual(["Ada 100", "Cy 0"]);
  expect(text((await ada.me.get(race.path)).find("#state")))
    .toBe("The race has ended.");
});
