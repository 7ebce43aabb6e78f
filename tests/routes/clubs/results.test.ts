import { expect, test } from "vitest";
import { MATCH_KINDS } from "../../../engine/matches/match.ts";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { daily, moveTo, playDay } from "../daily/support.ts";
import {
  attribute,
  clear,
  handle,
  HTMX,
  press,
  start,
  text,
  win,
} from "../support.ts";
import { family, joined, makeClub, rowsOf } from "./support.ts";

test("the page has today's results and the month's points, and leads to no game", async () => {
  const { world, path, ada, bo, cy } = await family();
  await playDay(world, ada, { lost: 2 });
  await playDay(world, cy);
  world.clock.now += DAY_MS;
  await playDay(world, ada, { lost: 1, ms: 50_000 });
  await (await daily(world, bo)).move("end");
  await clear(await daily(world, bo, { date: "2030-01-15" }));
  const page = await cy.get(path);
  expect(rowsOf(page, "#club-today")).toEqual([
    ["Ada", "50.0 s · Try 2"],
    ["Bo", "Lost 1 try"],
    ["Cy", "Not played yet"],
  ]);
  expect(page.all("[data-member]").map((row) => row.getAttribute("data-daily")))
    .toEqual(["won", "lost", null]);
  expect(rowsOf(page, "#club-month")).toEqual([
    ["1", "Ada", "2", "3"],
    ["1", "Cy", "1", "3"],
    ["3", "Bo", "0", "0"],
  ]);
  expect(page.text).not.toContain("/games/");

  world.clock.now = Date.UTC(2030, 1, 1, 1);
  const february = await cy.get(path);
  expect(rowsOf(february, "#club-month")).toEqual([]);
  expect(text(february.find("#last-month"))).toMatch(/3 points: Ada, Cy$/);
  await moveTo(cy, "America/Los_Angeles");
  expect(rowsOf(await cy.get(path), "#club-month")).toHaveLength(3);
});

test("a new member brings their results, and later bests follow", async () => {
  const { world, path } = await family();
  const di = world.player();
  await playDay(world, di, { ms: 70_000 });
  await win(await start(world, di), 9000);
  await di.post(`${path}/join`, { name: "Di" });
  expect(rowsOf(await di.get(path), "#club-today")[0]).toEqual([
    "Di",
    "70.0 s",
  ]);
  for (const ms of [8000, 12_000]) await win(await start(world, di), ms);
  expect(rowsOf(await di.get(path), "#club-bests"))
    .toEqual([["Di", "8.00", "–", "–"]]);
});

test("the end panel shows the club mates, with and without script", async () => {
  const { world, ada, bo } = await family();
  await playDay(world, bo, { ms: 40_000 });
  const game = await daily(world, ada);
  world.clock.now += 60_000;
  const toCome = attribute(
    await clear(game),
    "#ending [data-from]",
    "data-from",
  );
  for (const reply of [await ada.get(toCome, HTMX), await game.page()]) {
    expect(reply.all("#club-mates li").map(text))
      .toEqual(["Bo 40.0 s", "Ada 60.0 s"]);
  }
});

const openIn = async (player, path) =>
  (await player.get(path)).all("#club-matches a")
    .map((link) => link.getAttribute("href"));

test.each(MATCH_KINDS)(
  "a %s that is started there is listed while it is open",
  async (kind) => {
    const { world, path, ada, bo } = await family();
    await press(ada, await ada.get(path), `button[value=${kind}]`);
    const [match] = await openIn(bo, path);
    expect(text((await bo.get(path)).find("#club-matches small"))).toBe("Ada");
    expect((await bo.post(`${match}/join`, { name: "Bo" })).status).toBe(303);
    const fields = { kind, name: "Eve", club: path.split("/")[2] };
    expect((await world.player().post("/matches", fields)).status).toBe(409);
    world.clock.now += 100 * DAY_MS;
    expect(await openIn(bo, path)).toEqual([]);
  },
);

test("whoever has left a team is no longer listed in it", async () => {
  const { path, ada, bo } = await family();
  await press(ada, await ada.get(path), "button[value=team]");
  const [match] = await openIn(bo, path);
  await bo.post(`${match}/join`, { name: "Bo" });
  await ada.post(`${match}/leave`);
  expect(text((await bo.get(path)).find("#club-matches small"))).toBe("Bo");
});

test("a rematch takes its match's place", async () => {
  const { world, path, ada, bo } = await family();
  const fields = { name: "Ada", club: path.split("/")[2] };
  let match = (await ada.post("/matches", fields)).location;
  for (let round = 0; round < 5; round++) {
    expect(await openIn(bo, path)).toEqual([match]);
    await ada.post(`${match}/start`);
    world.clock.now += 10_000;
    const { location } = await ada.get(match);
    await clear(handle(world, ada, location.split("/").at(-1)));
    expect(await openIn(bo, path)).toEqual([]);
    match = (await ada.post(`${match}/rematch`)).location;
  }
});

async function countingWorld() {
  const [kv, taps] = [await memoryKv(), {}];
  const world = await testApp({ kv, through: tapped(kv, taps) });
  async function costOf(work) {
    const cost = { calls: 0, checks: 0 };
    taps.read = (read) => (cost.calls++, read());
    taps.commit = (commit, { check }) => {
      cost.calls++;
      cost.checks += check.length;
      return commit();
    };
    await work();
    return { ...cost };
  }
  return { world, costOf };
}

test("no move takes more calls or checks for a member of ten clubs", async () => {
  async function costsWith(clubs) {
    const { world, costOf } = await countingWorld();
    const me = world.player();
    for (let i = 0; i < clubs; i++) await makeClub(me);
    const game = await daily(world, me);
    const { mines } = await game.cells();
    const move = await costOf(() => game.move(`flag ${mines[0]}`));
    const dailyWin = await costOf(() => clear(game));
    const ranked = await start(world, me);
    return { move, dailyWin, best: await costOf(() => win(ranked)) };
  }
  const costs = await costsWith(10);
  expect(costs).toEqual(await costsWith(0));
  expect(costs.move.calls).toBe(1);
});

test("a club takes 100 members, and its page is then eight calls", async () => {
  const { world, costOf } = await countingWorld();
  const ada = world.player();
  const path = await makeClub(ada);
  await playDay(world, ada);
  await ada.post("/matches", { name: "Ada", club: path.split("/")[2] });
  for (let i = 1; i < 100; i++) {
    await joined(world, path, `${"雷".repeat(97)}${i}`);
  }
  const late = await world.player().post(`${path}/join`, { name: "Late" });
  expect(late.status).toBe(409);
  expect((await ada.get(path)).all("[data-member]")).toHaveLength(100);
  expect((await costOf(() => ada.get(path))).calls).toBe(8);
});
