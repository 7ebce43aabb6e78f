// The markup that the manual of release f06cfa4 gave to programs.
import { expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  clear,
  counts,
  entered,
  ITEMS,
  lose,
  newGame,
  start,
} from "../support.ts";

/** Those of some selectors that find nothing. */
const missingIn = (reply, ...selectors) =>
  selectors.filter((selector) => !reply.find(selector));
const values = (ids) => ids.split(" ").map((id) => `#${id}[data-value]`);
const cell = (name, rest) => `button[name=cell][value=${name}]${rest}`;

test("a classic game, from ready to lost", async () => {
  const { page, move, clock } = await newGame({ board: BOARD });
  expect(missingIn(
    await page(),
    "#board[data-status=ready]",
    "input[name=seen][value='0']",
    cell("C4", "[data-state=hidden]"),
    "#mines-left[data-value='3']",
    "#said",
  )).toEqual([]);
  await move("A1; flag D1; flag E1; question A4");
  clock.now += 1500;
  expect(missingIn(
    await page(),
    "#board[data-status=playing]",
    "#clock[data-value='1500']",
    cell("A1", "[data-state='0']"),
    cell("C2", "[data-state='2']"),
    cell("D1", "[data-state=flag]"),
    cell("A4", "[data-state=question]"),
  )).toEqual([]);
  expect((await move("pause")).gameStatus()).toBe("paused");
  await move("resume; B3");
  expect(missingIn(
    await page(),
    "#board[data-status=lost]",
    "#ending[data-result=lost]",
    cell("B3", "[data-state=exploded]"),
    cell("E4", "[data-state=mine]"),
    cell("E1", "[data-state=wrong-flag]"),
  )).toEqual([]);
});

test("a hint, its reason and the odds", async () => {
  const { move } = await newGame({ board: BOARD });
  await move("A1");
  expect(missingIn(await move("hint"), "[name=cell][data-hint]")).toEqual([]);
  expect(missingIn(await move("why"), "[data-basis]", "[data-shared]"))
    .toEqual([]);
  expect(missingIn(
    await move("odds"),
    cell("C3", "[data-odds='0.0000']"),
    "[data-odds][data-inner]",
  )).toEqual([]);
});

test("games for points", async () => {
  const round = await newGame({ ...ARCADE, board: ITEMS });
  await round.move("A1 B1; detect D2");
  expect(missingIn(
    await round.page(),
    ...values("lives score suits detectors"),
    cell("A1", "[data-item=suit]"),
    cell("B1", "[data-item=detector]"),
    cell("D2", "[data-state=detected]"),
  )).toEqual([]);

  const run = await newGame({ mode: "expedition", name: "Ada" });
  const leftMs = (await run.move("E5")).value("clock");
  run.clock.now += 1000;
  expect((await run.page()).value("clock")).toBe(leftMs - 1000);
  await clear(run);
  expect(missingIn(
    await run.page(),
    "#board[data-status=between]",
    "#round[data-value='1']",
  )).toEqual([]);
});

test("a win, its replay and its row", async () => {
  const world = await testApp();
  const me = world.player();
  const { id, path, page } = await entered(world, me, "Ada", 30_000);
  const figures = values(
    "bbbv zini human-zini openings islands left-clicks right-clicks chords",
  );
  expect(missingIn(
    await page(),
    "#ending[data-result=won]",
    "#duration[data-value='30000']",
    ...figures,
  )).toEqual([]);
  expect(missingIn(
    await me.get(`${path}/replay?move=1`),
    cell("E5", "[data-cue]"),
    "#solved[data-value]",
  )).toEqual([]);

  const fast = await entered(world, world.player(), "Bo", 1);
  expect(missingIn(
    await me.get("/leaderboard?table=beginner"),
    `[data-rank='1'][data-game='${id}']`,
    `#too-fast [data-rank='1'][data-game='${fast.id}']`,
  )).toEqual([]);

  for (let i = 0; i < 10; i++) {
    await entered(world, world.player(), "Cy", 20_000);
  }
  expect((await me.get("/leaderboard?table=beginner")).value("own-rank")).toBe(
    11,
  );
});

test("a replay's review", async () => {
  const { me, path, move } = await newGame({ board: BOARD });
  await move("A1; E4");
  expect(missingIn(
    await me.get(`${path}/replay`),
    "[data-guess=needless]",
    "a[data-move='2']",
  )).toEqual([]);
});

test("the history and the statistics", async () => {
  const world = await testApp();
  const me = world.player();
  const won = await entered(world, me, "Ada", 30_000);
  const [lost, left] = [await start(world, me), await start(world, me)];
  await lose(lost);
  await left.move("E5");
  await me.start({ leaves: left.id, command: "E5" });
  const page = await me.get("/history");
  expect(
    [won, lost, left].map(({ id }) =>
      attribute(page, `[data-game='${id}']`, "data-result")
    ),
  ).toEqual(["won", "lost", "abandoned"]);
  expect(await counts(me)).toMatchObject(
    { games: 3, wins: 1, abandoned: 1, streak: 0, "best-streak": 1 },
  );
});

test("a pairing code", async () => {
  const world = await testApp();
  const page = await world.player().submit("/devices/pairing");
  const code = attribute(page, "#code", "data-value").toLowerCase();
  expect((await world.player().post("/devices", { code })).status).toBe(303);
});

test("the page of lessons", async () => {
  const { me, id, move } = await newGame({ board: BOARD });
  await move("A1; B3");
  expect(missingIn(
    await me.get("/learn"),
    "button[name=lesson]",
    `button[name=drill][value='${id}']`,
    "button[name=difficulty][value=hard]",
    "#progress[data-value]",
    "[data-idea][data-value]",
  )).toEqual([]);
});
