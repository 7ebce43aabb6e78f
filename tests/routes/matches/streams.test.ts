import { expect, test } from "vitest";
import { kvWithCountedReads } from "../../support/counted-reads.ts";
import { ORIGIN } from "../../support/app.ts";
import { eventsIn, streamHeaders } from "../../support/events.ts";
import { clear, newGame } from "../support.ts";
import { teamUnderWay } from "./teams.ts";

const ask = ({ app, me, path }, seen) =>
  app.request(`${ORIGIN}${path}/events?seen=${seen}`, {
    headers: streamHeaders(me),
  });

const cellsIn = ({ document }) =>
  [...document.querySelectorAll("[name=cell]")].map(({ id }) => id);
const hasCells = (event) => cellsIn(event).length > 0;

test("a stream begins with what its page has missed, and then brings each partner's move", async () => {
  const { games: [ada, bo], mines, seen } = await teamUnderWay(["Bo"]);
  await bo.move(`flag ${mines[0]}`);
  const response = await ask(ada, seen);
  expect(response.headers.get("X-Accel-Buffering")).toBe("no");
  const events = eventsIn(response);
  expect(cellsIn(await events.next())).toEqual([mines[0]]);
  await bo.move(`flag ${mines[1]}`);
  const event = await events.next();
  expect(cellsIn(event)).toEqual([mines[1]]);
  expect(event.id).toBe(`${seen + 2} playing`);
  expect(event.document.querySelector("#said")).toBeNull();
});

test("the ending is told to the partner, and not again to whoever made it", async () => {
  const { games, mines, seen } = await teamUnderWay(["Bo"]);
  const streams = [];
  for (const game of games) streams.push(eventsIn(await ask(game, seen)));
  await games[1].move(mines.slice(0, 3).join(" "));
  const told = [];
  for (const [i, events] of streams.entries()) {
    const { name, document } = await events.until((event) =>
      hasCells(event) || event.name === "poll"
    );
    // On a busy machine the whole board is left to the poll.
    const page = name === "poll"
      ? await games[i].poll(seen)
      : { find: (s) => document.querySelector(s) };
    told.push(page.find("#said") !== null);
  }
  expect(told).toEqual([true, false]);
});

test("a rematch, or a seat that is given up, sends the page to its poll", async () => {
  const { games: [ada, bo, cy], path, seen } = await teamUnderWay(["Bo", "Cy"]);
  const [bos, cys] = [
    eventsIn(await ask(bo, seen)),
    eventsIn(await ask(cy, seen)),
  ];
  await cy.me.post(`${path}/leave`);
  expect(await cys.until(({ name }) => name === "poll")).toBeDefined();
  await clear(ada);
  await ada.me.post(`${path}/rematch`);
  expect(await bos.until(({ name }) => name === "poll")).toBeDefined();
});

test("a move costs as many reads with thirty streams as with two", async () => {
  async function readsWith(count) {
    const { kv, through, counted } = await kvWithCountedReads();
    const { games, mines, seen } = await teamUnderWay(["Bo"], {}, {
      kv,
      through,
    });
    const streams = [];
    for (let i = 0; i < count; i++) {
      streams.push(eventsIn(await ask(games[i % 2], seen)));
      await streams[i].next();
    }
    counted.reads = 0;
    await games[0].move(`flag ${mines[0]}`);
    for (const events of streams) await events.until(hasCells);
    return counted.reads;
  }
  expect(await readsWith(30)).toBe(await readsWith(2));
});

test("a stranger and a game for one get no stream, and a browser is led to the game", async () => {
  const { games: [ada], player } = await teamUnderWay([]);
  expect((await ask({ ...ada, me: player() }, 0)).status).toBe(404);
  expect((await ask(await newGame(), 0)).status).toBe(404);
  expect((await ada.me.get(`${ada.path}/events`)).location).toBe(ada.path);
});

test("a player has six streams at most, and a closed one frees its place", async () => {
  const { games: [ada], seen } = await teamUnderWay([], {}, {
    rateLimit: true,
  });
  const open = [];
  for (let i = 0; i < 6; i++) open.push(await ask(ada, seen));
  expect((await ask(ada, seen)).status).toBe(429);
  await open.pop().body.cancel();
  open.push(await ask(ada, seen));
  expect(open.map(({ status }) => status)).toEqual(Array(6).fill(200));
  for (const { body } of open) await body.cancel();
});

test("a reader that does not read is dropped", async () => {
  const size = {
    level: "custom",
    width: 40,
    height: 40,
    mines: 400,
    no_guess: "off",
  };
  const { games: [ada, bo], mines, seen } = await teamUnderWay(["Bo"], size);
  const [stalled, healthy] = [
    await ask(ada, seen),
    eventsIn(await ask(ada, seen)),
  ];
  for (let i = 0; i < 20; i++) {
    const reply = await bo.move(
      `${i % 2 ? "unmark" : "flag"} ${mines.slice(0, 150).join(" ")}`,
    );
    await healthy.until(({ id }) => parseInt(id) === reply.seen());
  }
  await expect(stalled.text()).rejects.toThrow("too slow");
});

test("stopping the server ends its streams, and it opens no more", async () => {
  const stop = new AbortController();
  const { games: [ada], seen } = await teamUnderWay([], {}, {
    stopping: stop.signal,
  });
  const events = eventsIn(await ask(ada, seen));
  stop.abort();
  expect(await events.until(() => false)).toBeUndefined();
  expect((await ask(ada, seen)).status).toBe(503);
});
