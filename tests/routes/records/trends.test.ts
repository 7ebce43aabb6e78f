import { expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  CHINESE,
  englishIn,
  HTMX,
  start,
  text,
  win,
} from "../support.ts";

/** An Intermediate game that is lost after `count` more cells, each of which takes a second. */
async function lostAfter(world, me, count) {
  const game = await start(world, me, { level: "intermediate" });
  let page = await game.move("H8");
  const { safe, mines } = await game.cells();
  for (let i = 0; i < count; i++) {
    world.clock.now += 1000;
    page = await game.move(safe.find((cell) => page.state(cell) === "hidden"));
  }
  world.clock.now += 1000;
  await game.move(mines[0]);
  return game;
}

const valueOf = (element) => Number(element.getAttribute("data-value"));

test("a replay's causes add up to the game's time, and a finding leads to its moment and a lesson", async () => {
  const world = await testApp();
  const game = await start(world, world.player(), {
    board: ["*...", "....", "...*", "*..."],
  });
  await game.move("B2");
  for (let i = 0; i < 4; i++) {
    world.clock.now += 500;
    await game.move("chord B2");
  }
  await game.move("end");
  const page = await game.me.get(`${game.path}/replay`);
  expect(page.all("[data-cause]").map(valueOf).reduce((a, b) => a + b)).toBe(
    page.value("duration"),
  );
  expect(text(page.find("[data-finding]")))
    .toMatch(
      /^Clicks that opened nothing: 2\.0 s\. 4 chords and other clicks changed nothing\./,
    );
  expect(page.all("[data-finding] a").map((link) => link.getAttribute("href")))
    .toEqual([`${game.path}/replay?move=1&via=next`, "/learn#chord"]);
});

test("losses that got far enough have a speed in the history and in the statistics", async () => {
  const world = await testApp();
  const me = world.player();
  await lostAfter(world, me, 0);
  const far = [await lostAfter(world, me, 12), await lostAfter(world, me, 12)];
  const speeds = (await me.get("/history")).all("[data-game] td:nth-of-type(3)")
    .map(text);
  const { game } = await world.stored.game(far[1].id);
  expect([speeds[0], speeds[2]]).toEqual([
    (game.result.solvedBbbv / 13).toFixed(2),
    "–",
  ]);
  const stats = await me.get("/stats");
  expect(valueOf(stats.find("#trends [data-figure=rate]"))).toBeGreaterThan(0);
  expect(text(stats.find("#coach h3"))).toBe(
    "Where the time went in 2 recent games",
  );
  expect(stats.all("[data-cause]").map(valueOf).reduce((a, b) => a + b)).toBe(
    26_000,
  );
  for (const path of ["/stats", `${far[0].path}/replay`]) {
    expect(englishIn(await me.get(path, CHINESE))).toEqual([]);
  }
});

test("beside a new game stand the best and this sitting's games, and no move reads or sends them", async () => {
  const world = await testApp();
  const me = world.player();
  await win(await start(world, me), 9000);
  world.clock.now += 31 * 60_000;
  const second = await start(world, me);
  await win(second, 12_000);
  const third = await start(world, me);
  const page = await third.page();
  expect(page.value("best")).toBe(9000);
  expect(page.all("#sitting li").map(text)).toEqual(["Beginner · Won 12.0 s"]);
  expect(attribute(page, "#sitting a", "href")).toBe(`${second.path}/replay`);
  expect((await third.move("E5")).find("#sitting")).toBeNull();
  const expert = await me.post("/games", {
    level: "expert",
    seen: 0,
    key: "tab-1",
  }, HTMX);
  expect([expert.find("#best"), expert.all("#sitting li").length]).toEqual([
    null,
    1,
  ]);
});
