// Many honest players behind one address, all with slow work at once.
import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { slowLane } from "../../routes/http/slow-work.ts";
import { cachedAnalysis } from "../../routes/replays/analysis-cache.ts";
import { rawvf } from "../engine/formats/recordings.ts";
import { upload } from "../routes/replays/upload.ts";
import { testApp } from "../support/app.ts";
import { range } from "./playing.ts";

const SCHOOL = "192.0.2.1";

/** The real slow lane, with requests that hold their places until they are let go. */
function lane() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const holders = [];
  const services = { now: () => 0, rateLimit: true };
  const app = new Hono()
    .onError((error, c) => c.text(error.name, error.status ?? 500))
    .use((c, next) => {
      const player = c.req.query("player");
      c.set("services", services);
      c.set("caller", { player, isNew: !player });
      return next();
    }, slowLane())
    .get("/quick", async (c) => {
      await c.get("enterSlowLane")();
      return c.text("done");
    })
    .get("/held", async (c) => {
      await c.get("enterSlowLane")();
      await new Promise((letGo) => holders.push(letGo));
      return c.text("done");
    });
  const ask = async (path, player = "", address = SCHOOL) =>
    (await app.request(`${path}?player=${player}`, {}, { address })).status;
  const holding = (count) => expect.poll(() => holders.length).toBe(count);
  return { app, ask, holders, holding };
}

test.for([["with", (n) => `pupil${n}`], ["without", () => ""]])(
  "sixty pupils %s cookies are all served",
  async ([, nameOf]) => {
    const { ask } = lane();
    const statuses = range(60).map((n) => ask("/quick", nameOf(n)));
    expect(await Promise.all(statuses)).toEqual(Array(60).fill(200));
  },
);

test("a neighbour is served during one player's long request, and after it", async () => {
  const { ask, holders, holding } = lane();
  const merge = ask("/held", "ada");
  await holding(1);
  const adasOtherTab = ask("/quick", "ada");
  expect(await ask("/quick", "bo")).toBe(200);
  vi.advanceTimersByTime(300_000);
  holders[0]();
  await Promise.all([merge, adasOtherTab]);
  expect({ ada: await ask("/quick", "ada"), bo: await ask("/quick", "bo") })
    .toEqual({ ada: 429, bo: 200 });
});

test("requests that are served together share the cost of that time", async () => {
  const { ask, holders, holding } = lane();
  const both = [ask("/held", "ada"), ask("/held", "bo")];
  await holding(2);
  // More than one player's allowance, and less than two.
  vi.advanceTimersByTime(15_000);
  holders.forEach((letGo) => letGo());
  await Promise.all(both);
  expect(await ask("/quick", "ada")).toBe(200);
});

test("rude visitors with many cookies get two places an address, and others go before their next", async () => {
  const { ask, holders, holding } = lane();
  const flood = (address) =>
    range(20).map((n) => ask("/held", `${address}-${n}`, address));
  const rude = flood("192.0.2.66");
  await holding(2);
  expect(await ask("/quick", "ada")).toBe(200);

  rude.push(...flood("192.0.2.67"));
  await holding(4);
  const waiting = ask("/quick", "ada");
  holders[0]();
  expect(await waiting).toBe(200);

  for (const n of range(40)) {
    await expect.poll(() => holders[n], { interval: 1 }).toBeDefined();
    holders[n]();
  }
  await Promise.all(rude);
});

test("a flood without cookies leaves a place for the players at its address", async () => {
  const { ask, holders, holding } = lane();
  const flood = range(200).map(() => ask("/held"));
  await holding(1);
  expect(await flood.at(-1)).toBe(429);
  expect(await ask("/quick", "ada")).toBe(200);
  holders.push = (letGo) => letGo();
  holders[0]();
  await Promise.all(flood);
});

test("a replay that many open together is worked out to its end once", async () => {
  const { app, ask } = lane();
  let finished = 0;
  function* study() {
    for (const _ of range(10)) {
      vi.advanceTimersByTime(10);
      yield;
    }
    finished++;
    return { replay: { ended: { covers: [] }, moves: [] } };
  }
  app.get("/replay", async (c) => {
    await cachedAnalysis(c, "game", 1, study);
    return c.text("done");
  });
  const statuses = range(10).map((n) => ask("/replay", `pupil${n}`));
  expect(await Promise.all(statuses)).toEqual(Array(10).fill(200));
  expect(finished).toBe(1);
});

test("a class can open a huge board's replay together, and upload together", async () => {
  const { player } = await testApp();
  const teacher = player();
  const shape = { level: "custom", width: 50, height: 41, mines: 300 };
  const id = await teacher.start(shape);
  await teacher.move(id, "J10; end");
  const pupils = range(12).map(() => player());
  const statusesOf = async (request) =>
    (await Promise.all(pupils.map(request))).map(({ status }) => status);

  expect(await statusesOf((pupil) => pupil.get(`/games/${id}/replay`)))
    .toEqual(Array(12).fill(200));
  const file = String(rawvf()) + "9.000 mv (3 3)\n".repeat(3000);
  expect(await statusesOf((pupil) => pupil.post("/replays", upload(file))))
    .toEqual(Array(12).fill(303));
});
