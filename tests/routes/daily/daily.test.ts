import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { attribute, clear, start, text } from "../support.ts";
import {
  again,
  daily,
  MIDNIGHT,
  pastMidnight,
  playDay,
  streakOf,
} from "./support.ts";

/** When that date has ended in every zone. */
const LAST_MIDNIGHT = MIDNIGHT + 12 * HOUR_MS;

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

test("three tries have three boards, the same for everyone", async () => {
  const world = await testApp();
  async function boardsOf(me) {
    const boards = [];
    for (let i = 0; i < 3; i++) {
      const game = await again({ world, me });
      expect((await again(game)).id).toBe(game.id);
      await game.move("end");
      expect((await daily(world, me)).id).toBe(game.id);
      boards.push(String((await game.cells()).mines));
    }
    return boards;
  }
  const me = world.player();
  const boards = await boardsOf(me);
  expect(new Set(boards).size).toBe(3);
  expect(await boardsOf(world.player())).toEqual(boards);
  const page = await (await again({ world, me })).page();
  expect(text(page.find("#ending"))).toContain("That was your last try.");
  expect(page.find("form[action='/daily']")).toBeNull();
});

test("a clear leaves no more tries, and is the end panel's reward", async () => {
  const game = await daily(await testApp());
  const reply = await clear(game);
  expect((await again(game)).id).toBe(game.id);
  expect(reply.value("streak")).toBe(1);
  expect(reply.said()).toMatch(/Streak: 1 day\.$/);
  expect(text(reply.find("#ending .primary"))).toBe("Share");
});

test("a loss offers the next try, and says what is at stake", async () => {
  const world = await testApp();
  const { me } = await playDay(world, world.player());
  world.clock.now += DAY_MS;
  const reply = await (await daily(world, me)).move("end");
  expect(reply.said()).toContain(
    "You have 2 tries left. Clear the next board to keep your streak.",
  );
  expect(text(reply.find("#ending .primary"))).toBe("Try again (2 left)");
  expect(await streakOf(me)).toBe(1);
});

test("the text to share has the date, a row for each try, the time and the link", async () => {
  const world = await testApp();
  const { me } = await playDay(world, world.player());
  world.clock.now += DAY_MS;
  const first = await daily(world, me);
  const { safe, mines } = await first.cells();
  await first.move(safe.slice(0, 150).join(" "));
  const hidden = (await first.move(mines[0])).find("#share");
  const { counts } = (await world.stored.game(first.id)).game;
  const done = Math.floor(10 * counts.safe / safe.length);
  const row = "🟩".repeat(done) + "💥" + "⬜".repeat(9 - done);
  expect(text(hidden).split("\n")[1]).toBe(row);
  const second = await again(first);
  world.clock.now += 80_000;
  const shared = [
    "Minesweeper 2030-01-16",
    row,
    "🟩".repeat(10),
    "Cleared in 80.0 s · 🔥 2 days",
    "http://game.test/daily",
  ].join("\n");
  expect(text((await clear(second)).find("#share"))).toBe(shared);
  expect(text((await me.get("/daily")).find("#share"))).toBe(shared);
});

test("a post with no body at all starts it", async () => {
  const me = (await testApp()).player({ "Sec-Fetch-Site": "same-origin" });
  expect((await me.request("/daily", { method: "POST" })).status).toBe(303);
});

test("it needs no guess, and has no table", async () => {
  const game = await daily(await testApp());
  expect(await game.say("hint")).toContain("is safe");
  const other = await daily(game.world);
  expect((await clear(other)).gameStatus()).toBe("won");
  expect((await other.enter("Ada")).status).toBe(409);
  expect((await other.me.get("/stats")).find("[data-table]")).toBeNull();
});

test("an ended game and its retries are their player's alone until the date has ended everywhere", async () => {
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
  world.clock.now = LAST_MIDNIGHT - 1;
  expect(await statuses(world.player())).toEqual(new Set([404]));
  expect(await statuses(game.me)).toEqual(new Set([200]));
  world.clock.now = LAST_MIDNIGHT;
  expect(await statuses(world.player())).toEqual(new Set([200]));
  expect((await game.page()).find(".share")).not.toBeNull();
});

test("the last 60 days can be played, on the boards that they had", async () => {
  const world = await testApp();
  const board = await (await daily(world)).cells();
  world.clock.now += 60 * DAY_MS;
  const me = world.player();
  expect((await me.get("/daily")).all("#calendar [data-date]")).toHaveLength(
    61,
  );
  const past = (date, player?) => daily(world, player, { date });
  expect(await (await past("2030-01-15")).cells()).toEqual(board);
  const unplayed = await (await past("2030-02-01")).cells();
  expect(await (await past("2030-02-01")).cells()).toEqual(unplayed);
  const statuses = {};
  for (const date of ["2030-01-14", "2030-03-17", "2030-02-30", "1 Feb 2030"]) {
    statuses[date] = [
      (await me.get(`/daily?date=${date}`)).status,
      (await me.post("/daily", { date })).status,
    ];
  }
  expect(statuses).toEqual({
    "2030-01-14": [404, 404],
    "2030-03-17": [404, 404],
    "2030-02-30": [400, 400],
    "1 Feb 2030": [400, 400],
  });
});

test("Quit calls a daily board by its name, and links it only while it is stored", async () => {
  const game = await daily(await testApp());
  await clear(game);
  const row = async () =>
    (await game.me.get("/goodbye")).find("tbody th").innerHTML;
  expect(await row()).toBe(`<a href="${game.path}">Daily board · Jan 15</a>`);
  game.clock.now += 90 * DAY_MS;
  expect(await row()).toBe("Daily board");
});

test("a time is compared with the day's unaided ones, without names", async () => {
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
    "You’re faster than 2 of 3 others. 4 players have set a time, and half took about 79.8 s or less.",
  );
  expect((await games[4].me.get("/daily")).text).toContain(
    "Only times set on the day, without a pause, are compared.",
  );
});

test("the face and a move in the next game do not end a try", async () => {
  const game = await daily(await testApp());
  await (await start(game.world, game.me, { leaves: game.id })).move("E5");
  expect((await game.me.get("/")).find(`a[href='${game.path}']`)).not
    .toBeNull();
  await clear(game);
  expect(await streakOf(game.me)).toBe(1);
});

test("it cannot be raced while a friend may still play it", async () => {
  const late = await pastMidnight();
  await clear(late);
  const challenge = async () =>
    (await late.me.post("/races", { name: "Ada", game: late.id })).status;
  expect(await challenge()).toBe(409);
  late.clock.now = LAST_MIDNIGHT;
  expect(await challenge()).toBe(303);
});
