import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { removeGame } from "../../../store/admin/moderation.ts";
import { dealtGame } from "../../faults/playing.ts";
import { dump, memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";

const LIFE_MS = 90 * DAY_MS;

/** A won game with a sealed chunk, played a day after its start. */
async function longWin(fields?) {
  const kv = await memoryKv();
  const toldKv = new Map();
  const through = tapped(kv, {
    commit(commit, { set }) {
      for (const { key: [kind], expireInMs } of set) {
        toldKv.set(kind, expireInMs && app.clock.now + expireInMs);
      }
      return commit();
    },
  });
  const app = await testApp({ kv, through });
  const startedAt = app.clock.now;
  const ada = app.player();
  const { id, mines, safe } = await dealtGame(ada, app.stored, fields);
  app.clock.now += DAY_MS;
  await ada.move(id, `flag${` ${mines[0]}`.repeat(200)}`);
  await ada.move(id, safe.join(" "));
  return {
    ...app,
    ada,
    id,
    through,
    dueAt: startedAt + LIFE_MS,
    expiries: () => ["game", "moves", "owned"].map((kind) => toldKv.get(kind)),
  };
}

test("a practice game is gone 90 days after its start, though KV still holds it", async () => {
  const { kv, ada, id, clock, dueAt, expiries } = await longWin({
    chain: "on",
  });
  const statuses = async () =>
    (await Promise.all([
      ...["", "/clock", "/replay", "/board.txt"]
        .map((end) => ada.get(`/games/${id}${end}`)),
      ada.move(id, "status"),
    ])).map((reply) => reply.status);
  expect(expiries()).toEqual([dueAt, dueAt, dueAt]);
  clock.now = dueAt - 1;
  expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
  clock.now = dueAt;
  expect(await statuses()).toEqual([404, 404, 404, 404, 404]);
  expect((await ada.post(`/games/${id}/score`, { name: "A" })).status).toBe(
    404,
  );
  expect(await dump(kv, ["game"])).toHaveLength(1);
});

test("an unfinished game is no longer offered once it is gone", async () => {
  const { player, clock } = await testApp();
  const ada = player();
  const id = await ada.start();
  await ada.move(id, "flag A1");
  expect((await ada.get("/")).text).toContain(id);
  clock.now += LIFE_MS;
  expect((await ada.get("/")).text).not.toContain(id);
});

test.each([
  ["a classic win", {}],
  ["an arcade round", { mode: "arcade", name: "Ada", limit: "none" }],
])("%s in a table is kept for good, with its replay", async (_, fields) => {
  const { ada, id, clock, expiries } = await longWin(fields);
  if (!fields.mode) await ada.post(`/games/${id}/score`, { name: "Ada" });
  expect(expiries()).toEqual([undefined, undefined, undefined]);
  clock.now += 5000 * DAY_MS;
  expect((await ada.get(`/games/${id}/replay?move=200`)).status).toBe(200);
});

test("a game whose row is removed expires like any other, and cannot enter again", async () => {
  const { kv, through, ada, id, clock, dueAt, expiries } = await longWin();
  const enter = () => ada.post(`/games/${id}/score`, { name: "Ada" });
  await enter();
  await removeGame(patientDatabase(through).at(clock.now), id);
  expect(expiries()).toEqual([dueAt, dueAt, dueAt]);
  expect((await enter()).status).toBe(409);
  expect([
    ...await dump(kv, ["row"]),
    ...await dump(kv, ["ranking"]),
    ...await dump(kv, ["best"]),
  ]).toEqual([]);
});
