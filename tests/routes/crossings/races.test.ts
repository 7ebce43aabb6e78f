// Races, against the other features.
import { expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import { codeOf } from "../accounts/pairing.ts";
import { newRace, showUp } from "../matches/racing.ts";
import {
  attribute,
  BOARD,
  clear,
  gamesOn,
  lose,
  start,
  text,
} from "../support.ts";

const DAY = 86_400_000;

test("a race that has ended is in the history, and is not offered to go on with", async () => {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  await clear(ada);
  race.clock.now += DAY;
  const home = await bo.me.get("/");
  expect(home.text.includes(bo.id)).toBe(false);
  expect(gamesOn(await bo.me.get("/history"))).toContain(bo.id);
});

test("two browsers that become one player hold one seat", async () => {
  const race = await newRace(["Ada's phone", "Bo"]);
  const [laptop, phone, bo] = race.players;
  await phone.post("/devices", { code: await codeOf(laptop), confirm: "on" });
  const [ours, , theirs] = await race.run();
  await clear(ours);
  await clear(theirs);
  const page = await bo.get(race.path);
  expect((await laptop.get(race.path)).all("tr.own")).toHaveLength(1);
  expect(text(page.find("#state"))).toBe("The race has ended.");
});

test("the game to beat lasts as long as its race", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me, { board: BOARD });
  await game.move("A1");
  await clear(game);
  world.clock.now += 89 * DAY;
  const { location } = await me.post("/races", { name: "Ada", game: game.id });
  world.clock.now += 2 * DAY;
  const page = await me.get(location);
  const links = page.all("a[href^='/games/']").map((a) =>
    a.getAttribute("href")
  );
  expect(links).toHaveLength(2);
  for (const link of links) {
    expect([link, (await me.get(link)).status]).toEqual([link, 200]);
  }
});

test("the game to beat cannot be undone under its race", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me, { board: BOARD });
  await game.move("A1");
  await game.move("D1");
  const { location } = await me.post("/races", { name: "Ada", game: game.id });
  await game.move("undo");
  const link = attribute(await me.get(location), "#standings a", "href");
  expect((await me.get(link)).status).toBe(200);
});

test("the history of a racer who gave up has no dead link", async () => {
  const race = await newRace(["Bo"]);
  const [, bo] = await race.run();
  await bo.move("end");
  const link = attribute(await bo.me.get("/history"), "[data-game] a", "href");
  expect((await bo.me.get(link)).status).toBe(200);
});

test("thirty join, finish and follow a rematch at once", async () => {
  const race = await newRace([]);
  const others = Array.from({ length: 29 }, () => race.player());
  const joined = await Promise.all(
    others.map((each, i) => race.join(each, `R${i}`)),
  );
  race.players.push(...others);
  const games = await race.run();
  const ended = await Promise.all(games.map((game) => game.move("end")));
  const { location } = await race.host.post(`${race.path}/rematch`);
  const followed = await Promise.all(others.map((each) => each.get(race.path)));
  expect(
    [...joined, ...ended, ...followed].filter(({ status }) => status >= 400)
      .map(({ status }) => status),
  ).toEqual([]);
  expect((await race.host.get(location)).all("[data-rank]")).toHaveLength(30);
});

test("leaving a rematch is not undone by the old game's poll", async () => {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  await clear(ada);
  await clear(bo);
  const { location } = await race.host.post(`${race.path}/rematch`);
  await bo.me.get(race.path);
  await bo.me.post(`${location}/leave`);
  await bo.me.get(race.path);
  expect((await race.host.get(location)).all("[data-rank]")).toHaveLength(1);
});

test("a drill that is started while its board is raced keeps the board secret", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me, { board: BOARD });
  await game.move("A1");
  await game.move("D1");
  const { location } = await me.post("/races", { name: "Ada", game: game.id });
  const drill = await start(world, me, { drill: game.id });
  await drill.move("end");
  const racer = world.player();
  await racer.post(`${location}/join`, { name: "Bo" });
  expect((await racer.get(`${drill.path}/board.txt`)).status).toBe(
    404,
  );
});

test("a challenge has a rematch", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me);
  await lose(game);
  const { location } = await me.post("/races", { name: "Ada", game: game.id });
  world.clock.now += 8 * 86_400_000;
  const again = await me.submit(`${location}/rematch`);
  expect(again.status).toBe(200);
});

/** Ada and Bo have raced, Bo has won, and both have a seat in the rematch. */
async function inRematch() {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  await clear(bo);
  await ada.move("end");
  const { location: next } = await ada.me.post(`${race.path}/rematch`);
  await bo.me.get(race.path);
  return { race, ada, bo, next };
}

test("a racer who is back at the last results is led to the rematch's start, once", async () => {
  const { race, ada, bo, next } = await inRematch();
  const ledTo = async () => (await bo.me.get(race.path)).location;
  expect(await ledTo()).toBeFalsy();
  await ada.me.post(`${next}/start`);
  expect([(await bo.poll(0)).location, await ledTo()]).toEqual([
    race.path,
    next,
  ]);
  race.clock.now += 20_000;
  expect(await ledTo()).toBe(next);
  await race.gameOf(bo.me, next);
  expect(await ledTo()).toBeFalsy();
});

test("a racer who sits out twelve rematches finds the one after them, with their wins", async () => {
  const { race, ada, bo, next } = await inRematch();
  await bo.me.post(`${next}/leave`);
  race.players.pop();
  let newest = next;
  for (let i = 0; i < 12; i++) {
    await (await race.run(newest))[0].move("end");
    newest = (await ada.me.post(`${newest}/rematch`)).location;
  }
  const lobby = await bo.me.submit(`${race.path}/rematch`);
  expect(attribute(lobby, ".share input", "value")).toContain(newest);
  expect(text(lobby.find(".own td:last-child"))).toBe("1");
});

test.each([[false, "The race has ended."], [true, "The race is on"]])(
  "five minutes after one racer gave up, where the other came: %s",
  async (hasCome, state) => {
    const race = await newRace(["Bo"]);
    if (!hasCome) race.players.pop();
    const [ada, bo] = await race.run();
    race.clock.now += 1000;
    if (hasCome) await showUp(bo);
    await ada.move("end");
    race.clock.now += 5 * 60_000;
    expect(text((await ada.me.get(race.path)).find("#state"))).toContain(state);
  },
);
