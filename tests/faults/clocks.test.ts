import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../engine/rules/days.ts";
import { testApp } from "../support/app.ts";
import { dealtGame, records, timedMoves, visiting } from "./playing.ts";
import { memoryKv } from "./tapped-kv.ts";

const SKEW_MS = 5000;
const ARCADE = { mode: "arcade", name: "Ada" };

/** One player, and two instances whose clocks are five seconds apart. */
async function skewed(start = Date.UTC(2030, 0, 15, 12)) {
  const kv = await memoryKv();
  const slow = await testApp({ kv, clock: { now: start } });
  const fast = await testApp({ kv, clock: { now: start + SKEW_MS } });
  const behind = slow.player();
  await behind.get("/help");
  return {
    kv,
    behind,
    ahead: visiting(fast, behind),
    stored: slow.stored,
    pass: (ms) => [slow, fast].forEach(({ clock }) => clock.now += ms),
    times: async (id) =>
      (await timedMoves(kv, id, slow.clock.now)).map(([, ms]) => ms),
  };
}

test("a classic clock never runs backwards, nor gains the difference twice", async () => {
  const { behind, ahead, stored, pass, times } = await skewed();
  const { id, mines } = await dealtGame(behind, stored);
  for (const tab of [ahead, behind, ahead, behind]) {
    pass(1000);
    await tab.move(id, `flag ${mines[0]}`);
  }
  expect(await times(id)).toEqual([0, 6000, 6000, 8000, 8000]);
  expect((await behind.get(`/games/${id}/clock`)).value("clock")).toBe(8000);
});

test("a win on the instance that is behind is short by the difference at most", async () => {
  const { kv, behind, ahead, stored, pass } = await skewed();
  const { id, safe } = await dealtGame(ahead, stored);
  pass(20_000);
  await behind.move(id, safe.join(" "));
  expect(await records(kv, "stats"))
    .toMatchObject([{ best: { elapsedMs: 20_000 - SKEW_MS } }]);
});

test("a pause costs no time, wherever it is ended", async () => {
  const { behind, ahead, stored, pass, times } = await skewed();
  const { id } = await dealtGame(behind, stored, ARCADE);
  pass(1000);
  await behind.move(id, "pause");
  pass(100_000);
  expect((await ahead.move(id, "resume")).gameStatus()).toBe("playing");
  await behind.move(id, "flag A1");
  expect(await times(id)).toEqual([0, 1000, 1000, 1000]);
});

test("a round that one instance has ended stays ended on the other, and counts once", async () => {
  const { kv, behind, ahead, stored, pass } = await skewed();
  const { id, safe } = await dealtGame(behind, stored, ARCADE);
  pass(70_000 - SKEW_MS);
  await ahead.get(`/games/${id}/clock`);
  const late = await behind.move(id, safe.join(" "));
  expect([late.gameStatus(), late.value("score"), late.value("clock")])
    .toEqual(["lost", 1, 70_000]);
  pass(SKEW_MS);
  await behind.get("/leaderboard?table=arcade");
  expect(await records(kv, "stats")).toMatchObject([{ games: 1 }]);
  expect(await records(kv, "row")).toMatchObject([{ score: 1 }]);
});

test("a win in time by one clock is not undone by the other", async () => {
  const { kv, behind, ahead, stored, pass } = await skewed();
  const { id, safe } = await dealtGame(behind, stored, ARCADE);
  pass(69_999);
  await behind.move(id, safe.join(" "));
  await ahead.get("/leaderboard?table=arcade");
  expect((await ahead.get(`/games/${id}`)).gameStatus()).toBe("won");
  expect(await records(kv, "row"))
    .toMatchObject([{ won: true, elapsedMs: 69_999 }]);
});

test("around midnight, the instance that is behind does not go back to yesterday's daily board", async () => {
  const { behind, ahead } = await skewed(22_000 * DAY_MS - 1000);
  const today = await ahead.post("/daily");
  expect((await behind.post("/daily")).location).toBe(today.location);
});

test("a win after the clock was set back says so, and is not ranked", async () => {
  const kv = await memoryKv();
  const { player, stored, clock } = await testApp({ kv });
  const ada = player();
  const { id, safe } = await dealtGame(ada, stored);
  clock.now -= HOUR_MS;
  const reply = await ada.move(id, safe.join(" "));
  expect(reply.gameStatus()).toBe("won");
  expect(reply.said()).toContain("set back, so this game is not ranked");
  expect((await ada.post(`/games/${id}/score`, { name: "Ada" })).status).toBe(
    409,
  );
  expect(await records(kv, "stats")).toEqual([]);
});

test("a round whose clock was set back still ends, and takes no row", async () => {
  const kv = await memoryKv();
  const { player, stored, clock } = await testApp({ kv });
  const ada = player();
  const { id } = await dealtGame(ada, stored, ARCADE);
  clock.now -= HOUR_MS;
  await ada.get(`/games/${id}/clock`);
  clock.now += 70_000;
  expect((await ada.get(`/games/${id}`)).gameStatus()).toBe("lost");
  expect(await records(kv, "row")).toEqual([]);
});

test("a clock set back before the first move costs the game nothing", async () => {
  const kv = await memoryKv();
  const { player, stored, clock } = await testApp({ kv });
  const ada = player();
  const id = await ada.start();
  clock.now -= HOUR_MS;
  await ada.move(id, "E5");
  clock.now += 9000;
  await ada.move(id, (await stored.cells(id)).safe.join(" "));
  expect(await records(kv, "stats")).toMatchObject([{
    best: { elapsedMs: 9000 },
  }]);
});
