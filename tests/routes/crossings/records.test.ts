// A player's records, against the other features.
import { expect, test } from "vitest";
import { moderationFor } from "../../../store/admin/moderation-commands.ts";
import { memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { codeOf } from "../accounts/pairing.ts";
import {
  BOARD,
  clear,
  counts,
  entriesOf,
  gamesOn,
  handle,
  idOf,
  lose,
  start,
  text,
  win,
} from "../support.ts";

const DAY = 86_400_000;
const operator = (world, ...args) =>
  moderationFor(args)(patientDatabase(world.kv), world.clock.now);
const permanent = async (kv) =>
  (await entriesOf(kv)).filter(({ value }) => value.expiresAt === undefined)
    .map(({ key }) => key[0]);

test("games that were begun beforehand make no streak across losses", async () => {
  const world = await testApp();
  const me = world.player();
  const games = [];
  for (let i = 0; i < 8; i++) {
    games.push(await start(world, me));
    await games[i].move("E5");
  }
  // Won, lost, won, lost, won, lost, won.
  for (const [i, game] of games.slice(0, 7).entries()) {
    world.clock.now += 20_000;
    if (i % 2 === 0) await clear(game);
    else await game.move((await game.cells()).mines[0]);
  }
  expect((await counts(me))["best-streak"]).toBe(0);
});

test("clearing a table leaves a player's personal best its replay", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me);
  await win(game, 30_000);
  await game.enter("Ada");
  world.clock.now += 100 * DAY;
  await me.start();
  expect((await me.get(`${game.path}/replay`)).status).toBe(200);
  await operator(world, "clear", "beginner");
  expect((await me.get(`${game.path}/replay`)).status).toBe(200);
});

test("a one-time player whose row is removed leaves nothing permanent", async () => {
  const world = await testApp();
  const me = world.player();
  let game;
  for (const ms of [40_000, 30_000, 20_000]) {
    game = await start(world, me);
    await win(game, ms);
    await game.enter("Script");
  }
  await operator(world, "bar", game.id);
  expect(await permanent(world.kv)).toEqual([]);
});

test("a one-time player who pairs two cookies leaves nothing permanent", async () => {
  const world = await testApp();
  const [one, two] = [world.player(), world.player()];
  await lose(await start(world, one));
  await two.post("/devices", { code: await codeOf(one, "pairing") });
  expect(await permanent(world.kv)).toEqual([]);
});

test("a recovery code that was written down outlasts a merge", async () => {
  const world = await testApp();
  const [phone, laptop, later] = [
    world.player(),
    world.player(),
    world.player(),
  ];
  await win(await start(world, phone), 30_000);
  const recovery = await codeOf(phone, "recovery");
  await phone.post("/devices", {
    code: await codeOf(laptop, "pairing"),
    confirm: "on",
  });
  expect((await later.post("/devices", { code: recovery })).status).toBe(303);
});

test("a practice game that is undone and then left can still be found", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me, { board: BOARD });
  await game.move("A1");
  await game.move("D1");
  expect(gamesOn(await me.get("/history"))).toContain(game.id);
  await game.move("undo");
  await lose(await start(world, me));
  const pages = (await me.get("/history")).text + (await me.get("/")).text;
  expect(pages.includes(game.id)).toBe(true);
});

test("a daily board that is left stays in the history", async () => {
  const world = await testApp();
  const me = world.player();
  const daily = handle(world, me, idOf(await me.submit("/daily")));
  await daily.move(`flag ${(await daily.cells()).mines[0]}`);
  world.clock.now += 2 * DAY;
  for (let i = 0; i < 6; i++) await (await start(world, me)).move("E5");
  expect((await me.get("/history")).text.includes(daily.id)).toBe(true);
});

test("yesterday's board stays hidden from a player who can still earn its day", async () => {
  const world = await testApp();
  const [me, other] = [world.player(), world.player()];
  const mine = handle(world, me, idOf(await me.submit("/daily")));
  const theirs = handle(world, other, idOf(await other.submit("/daily")));
  await theirs.move("end");
  world.clock.now += DAY / 2 + 60_000;
  const isShown = (await me.get(`${theirs.path}/board.txt`)).status === 200;
  await clear(mine);
  const isEarned = /Daily streak\s*1 day/.test(
    (await me.get("/daily")).find("main").textContent,
  );
  expect({ isShown, isEarned }).toEqual({ isShown: false, isEarned: true });
});

test("a streak that was broken by leaving is not revived by a merge", async () => {
  const world = await testApp();
  const [one, two] = [world.player(), world.player()];
  await win(await start(world, two), 30_000);
  for (let i = 0; i < 3; i++) await win(await start(world, one), 30_000);
  world.clock.now += 60_000;
  const left = await start(world, two);
  await left.move("E5");
  await left.move("hint");
  await two.post("/devices", {
    code: await codeOf(one, "pairing"),
    confirm: "on",
  });
  expect((await counts(one)).streak).toBe(0);
});

test("a merge that is run from two requests at once counts nothing twice", async () => {
  const world = await testApp();
  const [one, two] = [world.player(), world.player()];
  for (const each of [one, two, two, two]) {
    await win(await start(world, each), 30_000);
  }
  const code = text((await one.submit("/devices/pairing")).find("#code"));
  const replies = await Promise.all(
    [1, 2].flatMap(
      () => [
        two.post("/devices", { code, confirm: "on" }),
        one.get("/"),
        two.get("/stats"),
      ],
    ),
  );
  expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
  expect(await counts(one)).toMatchObject({ games: 4, wins: 4 });
});

test("a stale page's click does not land on an expedition's next board", async () => {
  const world = await testApp();
  const run = await start(world, world.player(), {
    mode: "expedition",
    name: "Ada",
  });
  const seen = (await run.move("E5")).seen();
  await clear(run);
  await run.move("bonus");
  const page = await run.plain({
    cell: (await run.cells()).mines[0],
    tool: "open",
    seen,
  });
  expect(page.gameStatus()).toBe("playing");
});

test("undo on the daily board is help, and after a loss it leaves the result standing", async () => {
  const world = await testApp();
  const [one, other] = await Promise.all(
    [world.player(), world.player()].map(async (me) =>
      handle(world, me, idOf(await me.submit("/daily")))
    ),
  );
  const [mine] = (await one.cells()).mines;
  await one.move(`flag ${mine}; undo`);
  await clear(one);
  await other.move(mine);
  const copy = (await other.move("undo")).location.split("/").at(-1);
  expect((await clear(handle(world, other.me, copy))).gameStatus()).toBe("won");
  expect((await world.player().get(`/games/${copy}`)).status).toBe(404);
  for (const { me } of [one, other]) {
    expect(text((await me.get("/daily")).find(".figures dd"))).toBe("0 days");
  }
});

test("an expedition that waits for its reward stays on the front page", async () => {
  const world = await testApp();
  const me = world.player();
  const run = await start(world, me, { mode: "expedition", name: "Ada" });
  await win(run, 30_000);
  for (let i = 0; i < 5; i++) await (await start(world, me)).move("E5");
  expect((await me.get("/")).text).toContain(run.id);
});

test("a player who is barred by a merge has no rows", async () => {
  const world = await testApp();
  const games = [
    await start(world, world.player()),
    await start(world, world.player()),
  ];
  for (const game of games) await win(game, 30_000);
  await games[0].enter("Ada");
  await operator(world, "bar", games[1].id);
  const code = await codeOf(games[0].me, "pairing");
  await games[1].me.post("/devices", { code, confirm: "on" });
  expect(gamesOn(await games[0].me.get("/leaderboard"))).toEqual([]);
});

test("a ranked game that is left for the daily board stays abandoned once that is cleared", async () => {
  const world = await testApp();
  const me = world.player();
  await win(await start(world, me), 30_000);
  await (await start(world, me)).move("E5");
  await clear(handle(world, me, idOf(await me.submit("/daily"))));
  expect(await counts(me)).toMatchObject({ abandoned: 1, streak: 0 });
});

test("a post that starts, leaves, writes off and ends games takes ten checks at most", async () => {
  const [kv, checks] = [await memoryKv(), []];
  const commit = (apply, { check }) => (checks.push(check.length), apply());
  const world = await testApp({ kv, through: tapped(kv, { commit }) });
  const me = world.player();
  const source = await start(world, me, { board: BOARD });
  await source.move("A1 D1");
  await me.post("/races", { name: "Ada", game: source.id });
  const round = await start(world, me, { mode: "arcade", name: "Ada" });
  await round.move("E5");
  await (await start(world, me)).move("E5");
  const unplayed = await start(world, me, { leaves: round.id });
  const { status } = await me.post("/games", {
    retry: source.id,
    leaves: unplayed.id,
    command: "A1 D1",
  });
  expect(status).toBe(303);
  expect(Math.max(...checks)).toBeLessThanOrEqual(10);
  expect((await world.stored.game(round.id)).game.result.ending)
    .toBe("abandoned");
});
