import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { codeOf, join } from "../accounts/pairing.ts";
import { attribute, clear, figures, handle, start, text } from "../support.ts";

const MIDNIGHT = Date.UTC(2030, 0, 16);

async function daily(world, player = world.player()) {
  const { location } = await player.post("/daily");
  return handle(world, player, location.split("/").at(-1));
}

test("it is one Intermediate board for everyone, with its start cell open", async () => {
  const world = await testApp();
  const other = await testApp({ kv: world.kv, clock: world.clock, seed: 2 });
  const games = await Promise.all([daily(world), daily(other)]);
  expect(await games[0].cells()).toEqual(await games[1].cells());
  const page = await games[0].page();
  expect(page.picture()).toEqual((await games[1].page()).picture());
  expect([page.picture().length, page.value("mines-left"), page.gameStatus()])
    .toEqual([16, 40, "playing"]);
  expect(attribute(page, "[autofocus]", "data-state")).toBe("0");
});

test("it is drawn at random, not from the date, and is new each day", async () => {
  const world = await testApp();
  const today = await (await daily(world)).cells();
  const elsewhere = await daily(await testApp({ seed: 2 }));
  expect(await elsewhere.cells()).not.toEqual(today);
  world.clock.now = MIDNIGHT - 1;
  expect(await (await daily(world)).cells()).toEqual(today);
  world.clock.now = MIDNIGHT;
  expect(await (await daily(world)).cells()).not.toEqual(today);
});

test("a player has one try, and the page leads back to it", async () => {
  const world = await testApp();
  const { me, id, path, move } = await daily(world);
  await move("end");
  expect((await daily(world, me)).id).toBe(id);
  const page = await me.get("/daily");
  expect(attribute(page, "main a", "href")).toBe(path);
  expect(page.find("form[action='/daily']")).toBeNull();
});

test("it needs no guess, and has no table", async () => {
  const game = await daily(await testApp());
  expect(await game.say("hint")).toContain("is safe");
  const other = await daily(game.world);
  expect((await clear(other)).gameStatus()).toBe("won");
  expect((await other.enter("Ada")).status).toBe(409);
  expect((await other.me.get("/stats")).find("[data-table]")).toBeNull();
});

test("an ended game and its retries are their player's alone until the day ends", async () => {
  const world = await testApp();
  const game = await daily(world);
  expect((await game.move("end")).find(".share")).toBeNull();
  const retry = await start(world, game.me, { retry: game.id });
  await retry.move("end");
  const second = await start(world, game.me, { retry: retry.id });
  await second.move("end");
  const statuses = async (player) => {
    await player.get("/");
    const replies = [game, retry, second].flatMap(({ id, path }) => [
      ...["", "/replay", "/board.txt", "/board.mbf"]
        .map((part) => player.get(path + part)),
      player.submit("/games", { retry: id }),
    ]);
    return new Set((await Promise.all(replies)).map(({ status }) => status));
  };
  world.clock.now = MIDNIGHT - 1;
  expect(await statuses(world.player())).toEqual(new Set([404]));
  expect(await statuses(game.me)).toEqual(new Set([200]));
  world.clock.now = MIDNIGHT;
  expect(await statuses(world.player())).toEqual(new Set([200]));
  expect((await game.page()).find(".share")).not.toBeNull();
});

test("wins on days in a row are a streak, which no retry mends", async () => {
  const world = await testApp();
  const me = world.player();
  const streaks = async (path = "/daily") =>
    Object.values(figures(await me.get(path), "main"));
  for (let i = 0; i < 2; i++) {
    await clear(await daily(world, me));
    world.clock.now += DAY_MS;
  }
  expect(await streaks()).toEqual(["2 days", "2 days"]);
  const lost = await daily(world, me);
  await lost.move("end");
  await clear(await start(world, me, { retry: lost.id }));
  expect(await streaks("/stats")).toEqual(["0 days", "2 days"]);
});

const streakOf = async (player) =>
  figures(await player.get("/daily"), "main")["Daily streak"];

test("a board that was cleared with help earns no day, and the page says so", async () => {
  const game = await daily(await testApp());
  expect(attribute(await game.page(), "#hint", "data-ask")).toContain(
    "won’t count for your streak",
  );
  expect(await game.say("hint")).toMatch(
    /doesn’t count towards your streak\.$/,
  );
  await clear(game);
  expect(await streakOf(game.me)).toBe("0 days");
  expect((await game.me.get("/daily")).text).toContain("You had help");
});

test.each(["before", "after"])(
  "a board begun at 23:58 counts for its day, finished %s the next one",
  async (order) => {
    const world = await testApp();
    world.clock.now = MIDNIGHT - DAY_MS - 1000;
    const { me } = await daily(world).then(async (g) => (await clear(g), g));
    world.clock.now = MIDNIGHT - 120_000;
    const late = await daily(world, me);
    world.clock.now = MIDNIGHT + 60_000;
    const games = [late, await daily(world, me)];
    expect((await me.get("/daily")).find(`a[href='${late.path}']`)).not
      .toBeNull();
    for (const game of order === "before" ? games : games.reverse()) {
      await clear(game);
    }
    expect(await streakOf(me)).toBe("3 days");
  },
);

test("old boards that are solved on the third day earn that day alone", async () => {
  const world = await testApp();
  const me = world.player();
  const games = [await daily(world, me)];
  for (let i = 0; i < 2; i++) {
    world.clock.now += DAY_MS;
    games.push(await daily(world, me));
  }
  for (const game of games) await clear(game);
  expect(await streakOf(me)).toBe("1 day");
});

test("Quit calls a daily board by its name, and links it only while it is stored", async () => {
  const game = await daily(await testApp());
  await clear(game);
  const row = async () =>
    (await game.me.get("/goodbye")).find("tbody th").innerHTML;
  expect(await row()).toBe(`<a href="${game.path}">Daily board</a>`);
  game.clock.now += 90 * DAY_MS;
  expect(await row()).toBe("Daily board");
});

test("a time is compared with the day's unaided ones, without names, in a line that spoils nothing", async () => {
  const world = await testApp();
  const games = [];
  for (
    const [seconds, before] of [[100], [50], [200], [10, "hint"], [
      10,
      "pause; resume",
    ], [80]]
  ) {
    games.push(await daily(world));
    expect((await games.at(-1).me.get("/daily")).find("#comparison"))
      .toBeNull();
    await games.at(-1).move(before ?? "status");
    world.clock.now += seconds * 1000;
    await clear(games.at(-1));
  }
  const page = await games.at(-1).me.get("/daily");
  expect(page.find("#comparison p").textContent).toBe(
    "4 players have cleared it without help or pause. Half of them took about 79.8 s or less. Ahead of 2 of 3 others.",
  );
  expect(attribute(page, ".share input", "value")).toBe(
    "Minesweeper · Daily board · Jan 15, 2030 ✅ Cleared in 80.0 s. Ahead of 2 of 3 others. http://game.test/daily",
  );
  expect((await games[3].me.get("/daily")).text).toContain(
    "Your time isn’t one of them.",
  );
});

test("the face and a move in the next game do not end the one try", async () => {
  const game = await daily(await testApp());
  await (await start(game.world, game.me, { leaves: game.id })).move("E5");
  expect((await game.me.get("/")).find(`a[href='${game.path}']`)).not
    .toBeNull();
  await clear(game);
  expect(await streakOf(game.me)).toBe("1 day");
});

/** A player with a streak of one, who began the next board at 23:58. It is now 00:01. */
async function pastMidnight() {
  const world = await testApp();
  const me = world.player();
  world.clock.now = MIDNIGHT - DAY_MS - 1000;
  await clear(await daily(world, me));
  world.clock.now = MIDNIGHT - 120_000;
  const late = await daily(world, me);
  world.clock.now = MIDNIGHT + 60_000;
  return late;
}

test("a streak lives for as long as yesterday's board can be finished, whatever was begun since", async () => {
  const { world, me, page } = await pastMidnight();
  for (let i = 0; i < 6; i++) await (await start(world, me)).move("E5");
  const state = async () => {
    const shown = await page();
    const note = attribute(shown, "#hint", "data-ask") ??
      text(shown.find("#unranks"));
    return [await streakOf(me), note];
  };
  expect(await state()).toEqual(["1 day", expect.stringContaining("streak")]);
  world.clock.now = MIDNIGHT + HOUR_MS;
  expect(await state()).toEqual([
    "0 days",
    expect.not.stringContaining("streak"),
  ]);
});

test("a board that is finished after midnight is compared with its own day, while that is kept", async () => {
  const late = await pastMidnight();
  const link = "#ending a[href='/daily']";
  expect((await clear(late)).find(link)).not.toBeNull();
  const page = await late.me.get("/daily");
  expect(attribute(page, "#comparison input", "value")).toMatch(
    /Jan 15, 2030 .* 180/,
  );
  expect(page.find("form[action='/daily']")).not.toBeNull();
  late.clock.now = MIDNIGHT + DAY_MS;
  expect([
    (await late.page()).find(link),
    (await late.me.get("/daily")).find("#comparison"),
  ])
    .toEqual([null, null]);
});

test("it cannot be raced while a friend may still finish it", async () => {
  const late = await pastMidnight();
  await clear(late);
  const challenge = async () =>
    (await late.me.post("/races", { name: "Ada", game: late.id })).status;
  expect(await challenge()).toBe(409);
  late.clock.now = MIDNIGHT + HOUR_MS;
  expect(await challenge()).toBe(303);
});

test.each([[0, 1], [1, 0]])(
  "of two browsers' games of one day, a merge keeps the cleared one",
  async (from, into) => {
    const world = await testApp();
    const games = [await daily(world), await daily(world)];
    await clear(games[0]);
    await join(games[from].me, await codeOf(games[into].me));
    expect(attribute(await games[from].me.get("/daily"), "main a", "href"))
      .toBe(games[0].path);
  },
);
