// A match's page before the start, and what its link shows at every later time.
import { expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import { attribute, clear, HTMX, press, text } from "../support.ts";
import { newRace, newsOf, standingsIn, stateOf } from "./racing.ts";

const pollOf = (page) => attribute(page, "#live", "hx-get");

test("the level is a choice, and one button starts the race", async () => {
  const { host, path } = await newRace(["Bo"]);
  const lobby = await host.get(path);
  expect(lobby.all("form[action$=start] button")).toHaveLength(1);
  const started = await press(host, lobby, "Start the race", {
    level: "expert",
  });
  expect(text(started.find("h1"))).toBe("Race · Expert");
});

test("the news tells a leaving from a joining", async () => {
  const race = await newRace(["Bo", "Dee"]);
  await race.players[2].post(`${race.path}/leave`);
  expect(newsOf(await race.host.get(race.path))).toBe(
    "Someone has left. Still here: Ada and Bo.",
  );
  await race.join(race.player(), "Eve");
  expect(newsOf(await race.host.get(race.path))).toBe(
    "Eve has joined: 3 players.",
  );
});

test("the host removes a racer, who is told and cannot come back", async () => {
  const { host, players: [, bo, cy], path, join } = await newRace(["Bo", "Cy"]);
  const [lobby, bosPage] = [await host.get(path), await bo.get(path)];
  const racer = attribute(lobby, "[aria-label='Remove Bo']", "value");
  expect(bosPage.find("[name=racer]")).toBeNull();
  expect((await cy.post(`${path}/remove`, { racer })).status).toBe(409);
  for (let presses = 0; presses < 2; presses++) {
    expect(standingsIn(await host.submit(`${path}/remove`, { racer }))).toEqual(
      ["Ada 0", "Cy 0"],
    );
  }
  expect((await bo.get(pollOf(bosPage), HTMX)).location).toContain(path);
  const told = await bo.get(path);
  expect(text(told.find("#state"))).toBe(
    "The host has removed you from this race.",
  );
  expect(told.find("[name=name]")).toBeNull();
  expect((await join(bo, "Bo")).status).toBe(409);
});

test("nobody is removed from a race that has started together", async () => {
  const race = await newRace(["Bo"]);
  const racer = attribute(
    await race.host.get(race.path),
    "[name=racer]",
    "value",
  );
  await race.run();
  expect((await race.host.post(`${race.path}/remove`, { racer })).status).toBe(
    409,
  );
  expect((await race.host.post(`${race.path}/close`)).status).toBe(409);
});

test("a racer who is removed in mid-game from a race at any time is told beside their board", async () => {
  const race = await newRace(["Bo"], { start: "anytime" });
  const bo = await race.gameOf(race.players[1]);
  const racer = attribute(
    await race.host.get(race.path),
    "[name=racer]",
    "value",
  );
  await race.host.post(`${race.path}/remove`, { racer });
  expect(newsOf(await bo.poll(1))).toBe(
    "The host has removed you from this race.",
  );
});

test("a visitor's page is changed in place while they can join, and loads again when they cannot", async () => {
  const race = await newRace([]);
  const visitor = race.player();
  const poll = pollOf(await visitor.get(race.path));
  const state = async () =>
    text((await visitor.get(poll, HTMX)).find("#state"));
  await race.host.post(`${race.path}/start`);
  expect(await state()).toBe(
    "The host has started the race, and you can still join.",
  );
  race.clock.now += 5000;
  expect(await state()).toBe("The race is on, and every clock is running.");
  await clear(await race.gameOf(race.host));
  const { location } = await visitor.get(poll, HTMX);
  const page = await visitor.get(location);
  expect(text(page.find("#state"))).toBe("The race has ended.");
  expect(page.find("[name=name]")).toBeNull();
});

test("the first link, and a form that was left open, lead to the present rematch", async () => {
  const race = await newRace([]);
  let path = race.path;
  for (let n = 0; n < 2; n++) {
    await clear((await race.run(path))[0]);
    path = (await race.host.post(`${path}/rematch`)).location;
  }
  const page = await race.player().get(race.path);
  expect(attribute(page, ".featured a.primary", "href")).toBe(path);
  expect((await race.join(race.player(), "Bo")).location).toBe(path);
  expect(standingsIn(await race.host.get(path))).toEqual(["Ada 0", "Bo 0"]);
});

test("an emptied lobby says so, and whoever joins it is host", async () => {
  const race = await newRace([]);
  await race.host.post(`${race.path}/leave`);
  const bo = race.player();
  expect(await stateOf(bo, race.path)).toBe(
    "Everyone has left. Join, and you’ll be the host.",
  );
  await race.join(bo, "Bo");
  expect(await stateOf(bo, race.path)).toContain("start when everyone is here");
  race.clock.now += 2 * 3_600_000;
  expect(await stateOf(bo, race.path)).toBe("This race was never started.");
});

test.each(["race", "team", "duel"])(
  "the form to join a %s says how to be yourself in a chat app",
  async (kind) => {
    const world = await testApp();
    const { location } = await world.player().post("/matches", {
      kind,
      name: "Ada",
    });
    const page = await world.player().get(
      `/matches/${location.split("/").at(-1)}`,
    );
    expect(text(page.find(".featured a[href='/devices']").parentElement))
      .toContain("chat app");
  },
);
