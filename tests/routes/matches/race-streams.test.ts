// The streams of a match's page, of a racer, and of a finisher who watches.
import { expect, test } from "vitest";
import { kvWithCountedReads } from "../../support/counted-reads.ts";
import { range } from "../../faults/playing.ts";
import { ORIGIN, testApp } from "../../support/app.ts";
import { eventsIn, streamHeaders } from "../../support/events.ts";
import { attribute, clear, HTMX, text } from "../support.ts";
import { newRace, showUp, waysTo } from "./racing.ts";

const ask = ({ app }, player, path) =>
  app.request(ORIGIN + path, { headers: streamHeaders(player) });

/** The stream that a page names, after its first push. */
async function streamOf(world, player, path) {
  const address = attribute(await player.get(path), "#live", "data-events") ??
    `${path}/events`;
  const events = eventsIn(await ask(world, player, address));
  await events.next();
  return events;
}

const isPoll = ({ name }) => name === "poll";
const has = (selector) => ({ document }) => document.querySelector(selector);

test("a lobby is pushed who joins, and is sent to its poll at the start", async () => {
  const race = await newRace([]);
  const events = await streamOf(race, race.host, race.path);
  await race.join(race.player(), "Bo");
  const { document } = await events.next();
  expect(text(document.querySelector("#race-news"))).toBe(
    "Bo has joined: 2 players.",
  );
  await race.host.post(`${race.path}/start`);
  expect((await events.next()).name).toBe("poll");
});

test.each([["team", "update"], ["duel", "poll"]])(
  "a visitor to a %s hears of a newcomer by: %s",
  async (kind, name) => {
    const world = await testApp();
    const { location } = await world.player().post("/matches", {
      kind,
      name: "Ada",
    });
    const path = `/matches/${location.split("/").at(-1)}`;
    const events = await streamOf(world, world.player(), path);
    await world.player().post(`${path}/join`, { name: "Bo" });
    expect((await events.next()).name).toBe(name);
  },
);

test("a racer is pushed the standings, many moves as one, and no cell", async () => {
  const race = await newRace(["Bo"], { level: "expert" });
  const [ada, bo] = await race.run();
  const events = await streamOf(race, ada.me, ada.path);
  const { safe } = await bo.cells();
  for (const cell of safe.slice(0, 40)) await bo.move(cell);
  await bo.move("end");
  let pushes = 0;
  const { document, id } = await events.until(({ document }) => {
    pushes++;
    return text(document.querySelector("#race-news")).includes(
      "Bo has given up.",
    );
  });
  expect(pushes).toBeLessThan(20);
  expect({ id, cell: document.querySelector("[name=cell]") }).toEqual({
    id: "",
    cell: null,
  });
  await ada.move("end");
  expect(await events.until(isPoll)).toBeDefined();
});

test("a push costs as many reads with twelve racers and their pages as with two", async () => {
  async function readsWith(count) {
    const { kv, through, counted } = await kvWithCountedReads();
    const race = await newRace(range(count - 1).map(String), {
      level: "expert",
    }, { kv, through });
    const games = await race.run();
    const streams = await Promise.all(
      games.flatMap(({ me, path }) =>
        [path, race.path].map((each) => streamOf(race, me, each))
      ),
    );
    const { safe } = await games[0].cells();
    counted.reads = 0;
    await games[0].move(safe.slice(0, 200).join(" "));
    for (const events of streams) {
      await events.until(has("[data-rank='1']:not([data-progress='0'])"));
    }
    return counted.reads;
  }
  expect(await readsWith(12)).toBe(await readsWith(2));
});

async function watching() {
  const race = await newRace(["Bo", "Cy", "Di"], { level: "intermediate" });
  const [ada, bo, cy, di] = await race.run();
  await showUp(bo);
  await clear(ada);
  await cy.move("end");
  return { race, ada, bo, cy, di };
}

test("a finisher sees what a racer sees, and cannot move there", async () => {
  const { race, ada, bo } = await watching();
  expect(
    attribute(
      await ada.me.get(race.path),
      "[aria-label='Watch live: Bo']",
      "href",
    ),
  ).toBe(bo.path);
  const { mines } = await bo.cells();
  await bo.move(`flag ${mines[0]}; ${mines[1]}`);
  const page = await ada.me.get(bo.path);
  expect(page.picture()).toEqual((await bo.page()).picture());
  expect(text(page.find(".watching"))).toContain(
    "You’re watching Bo’s board",
  );
  expect((await ada.me.move(bo.id, "end")).status).toBe(404);
  expect(await waysTo(ada.me, bo)).toEqual([404]);
});

test("nobody watches who has not finished", async () => {
  const { race, bo, cy, di } = await watching();
  for (const player of [cy.me, di.me, race.player()]) {
    const replies = [
      await player.get(bo.path),
      await player.get(`${bo.path}/watch`, HTMX),
      await ask(race, player, `${bo.path}/events`),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
  }
});

test("a watcher is pushed each flag, catches up by the poll, and is led to the ending", async () => {
  const { race, ada, bo } = await watching();
  const page = await ada.me.get(bo.path);
  const [poll, seen] = ["hx-get", "data-seen"].map((name) =>
    attribute(page, "#live", name)
  );
  const events = await streamOf(race, ada.me, bo.path);
  expect((await ada.me.get(poll, HTMX)).find("[name=cell]")).toBeNull();
  const [mine] = (await bo.cells()).mines;
  const version = (await bo.move(`flag ${mine}`)).seen();
  const { document, id } = await events.next();
  expect([...document.querySelectorAll("[name=cell]")].map(({ id }) => id))
    .toEqual([mine]);
  expect(id).toBe(`${version} ${seen}`);
  expect((await ada.me.get(poll, HTMX)).picture()).toEqual(
    (await bo.page()).picture(),
  );
  await clear(bo);
  expect(await events.until(isPoll)).toBeDefined();
  expect((await ada.me.get(poll, HTMX)).location).toBe(bo.path);
  expect(attribute(await ada.me.get(bo.path), "#ending .primary", "href"))
    .toBe(race.path);
  const after = attribute(await ada.me.get(bo.path), "#live", "hx-get");
  expect((await ada.me.get(after, HTMX)).location).toBeNull();
});
