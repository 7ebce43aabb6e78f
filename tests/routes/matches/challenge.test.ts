import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import {
  attribute,
  clear,
  handle,
  lose,
  newGame,
  press,
  start,
  text,
  win,
} from "../support.ts";
import { newRace, newsOf, standingsIn, stateOf, waysTo } from "./racing.ts";

test("in a race at any time each clock starts with its racer, for seven days", async () => {
  const race = await newRace([], { start: "anytime" });
  race.clock.now += 7 * DAY_MS - 5000;
  const bo = race.player();
  const page = await bo.submit(`${race.path}/join`, { name: "Bo" });
  expect([page.gameStatus(), page.value("clock")]).toEqual(["playing", 0]);
  race.clock.now += 4000;
  await clear(await race.gameOf(bo));
  const own = await press(
    race.host,
    await race.host.get(race.path),
    "Start my clock",
  );
  expect([own.picture(), own.value("clock")]).toEqual([page.picture(), 0]);
  race.clock.now += 1000;
  expect((await (await race.gameOf(race.host)).page()).gameStatus()).toBe(
    "lost",
  );
  expect(text((await bo.get(race.path)).find("#race-news"))).toBe(
    "You won the race.",
  );
});

test("a challenge has the game's board and first cell, and nothing leads to the solved game", async () => {
  const game = await newGame();
  const opening = (await game.move("E5")).picture();
  await win(game, 20_000);
  await game.enter("Ada");
  const made = await press(game.me, await game.page(), "Challenge a friend");
  const path = new URL(attribute(made, ".share input", "value")).pathname;
  expect(
    (await game.me.post("/races", { game: game.id, name: "Ada" })).location,
  ).toBe(path);

  const bo = game.player();
  const pages = [
    await bo.get(path),
    await bo.submit(`${path}/join`, { name: "Bo" }),
  ];
  expect(text(pages[0].find("#state")))
    .toMatch(
      /^Ada challenges you to beat 20\.000 s\. Open until Jan 22, 2030, 12:00 UTC\./,
    );
  expect(pages[1].picture()).toEqual(opening);
  expect(standingsIn(pages[1])).toEqual(["Ada 0", "Bo 0"]);
  expect(pages.filter((page) => page.text.includes(game.id))).toEqual([]);
  expect(await waysTo(bo, game)).toEqual([404]);
  expect(text((await bo.get(game.path)).find("#cause"))).toContain(
    "A race is being run",
  );
  expect(await waysTo(game.me, game)).toEqual([200]);

  game.clock.now += 19_000;
  const own = handle(
    game.world,
    bo,
    attribute(pages[1], "#play", "action").split("/")[2],
  );
  expect(standingsIn(await clear(own))).toEqual(["Bo 100", "Ada 100"]);
  expect(await waysTo(bo, game)).toEqual([200]);
});

test("a lost game is a challenge too, and a player without a name is asked for one", async () => {
  const game = await newGame({ level: "expert" });
  const form = await press(game.me, await lose(game), "Challenge a friend");
  const made = await press(game.me, form, "Challenge a friend", {
    name: "Ada",
  });
  expect(standingsIn(made)).toEqual(["Ada 0"]);
});

test("what cannot be a challenge says why", async () => {
  const running = await newGame();
  const { world, me } = running;
  await running.move("E5");
  const ended = async (fields, command) => {
    const game = await start(world, me, fields);
    await game.move(command);
    return game.id;
  };
  const daily = (await me.post("/daily")).location.split("/").at(-1);
  await me.move(daily, "end");
  const others = await start(world, world.player());
  await lose(others);
  const answers = [];
  for (
    const game of [
      running.id,
      others.id,
      daily,
      await ended({ mode: "arcade", name: "Ada" }, "E5; end"),
      await ended({ board: ["*..", "...", "..."] }, "C3"),
      await ended({ board: ["*..", "...", "..."] }, "A1"),
    ]
  ) {
    const reply = await me.post("/races", { game, name: "Ada" });
    answers.push(`${reply.status} ${text(reply.find("#cause")).slice(0, 24)}`);
  }
  expect(answers).toEqual([
    "404 This game has not ended ",
    "404 We can’t find that page.",
    "409 A daily board can’t be r",
    "409 Only a classic game that",
    "409 That game’s first click ",
    "409 That game’s first click ",
  ]);
});

/** Ada's challenge, from a game that was half open after 10 s and won after 20. */
async function newChallenge() {
  const game = await newGame({ level: "intermediate" });
  await game.move("E5");
  const { safe } = await game.cells();
  game.clock.now += 10_000;
  await game.move(safe.slice(0, 108).join(" "));
  game.clock.now += 10_000;
  await clear(game);
  const { location: path } = await game.me.post("/races", {
    game: game.id,
    name: "Ada",
  });
  async function join(name) {
    const player = game.player();
    const { location } = await player.post(`${path}/join`, { name });
    return handle(game.world, player, location.split("/").at(-1));
  }
  return { game, path, join };
}

test("the challenger runs as a ghost, by each friend's own clock", async () => {
  const { game: { clock }, join } = await newChallenge();
  clock.now += DAY_MS;
  const bo = await join("Bo");
  const ghostAfter = async (ms) => {
    clock.now += ms;
    return standingsIn(await bo.poll(1))[0];
  };
  expect(await ghostAfter(9999)).toBe("Ada 0");
  expect(await ghostAfter(1)).toMatch(/^Ada [1-9]\d$/);
  expect((await bo.page()).find("#racers[data-ticking]")).not.toBeNull();
  expect(standingsIn(await (await join("Cy")).page())).toContain("Ada 0");
  // The penalty moves Bo's clock on, and so the ghost.
  await bo.move((await bo.cells()).mines[0]);
  expect(await ghostAfter(0)).toBe("Ada 100");
  expect(newsOf(await bo.page())).toBe("Ada finished in 20.000 s.");
});

test("a challenge's game is hidden only from those who have joined and are still playing", async () => {
  const { game, join } = await newChallenge();
  const [bo, cy] = [await join("Bo"), await join("Cy")];
  await cy.move("end");
  expect({
    stranger: await waysTo(game.player(), game),
    playing: await waysTo(bo.me, game),
    gaveUp: await waysTo(cy.me, game),
  }).toEqual({ stranger: [200], playing: [404], gaveUp: [200] });
});

test("its maker is told on the front page who has played, until they have looked", async () => {
  const { game: { me, clock }, path, join } = await newChallenge();
  const told = async () => text((await me.get("/")).find(`a[href="${path}"]`));
  const bo = await join("Bo");
  expect(await told()).toBeUndefined();
  await clear(bo);
  expect(await told()).toContain("Bo has played.");
  expect(standingsIn(await me.get(path))).toContain("Bo 100");
  expect(await told()).toBeUndefined();
  clock.now += 1000;
  await clear(await join("Cy"));
  await (await join("Di")).move("end");
  expect(await told()).toContain("Cy and 1 other have played.");
});

test("only its maker can close it, which ends the games and allows a new one", async () => {
  const { game, path, join } = await newChallenge();
  const bo = await join("Bo");
  expect((await bo.me.post(`${path}/close`)).status).toBe(409);
  const closed = await press(game.me, await game.me.get(path), "Close it now");
  expect(text(closed.find("#state"))).toBe("The race has ended.");
  expect((await bo.page()).gameStatus()).toBe("lost");
  const again = await game.me.post("/races", { game: game.id, name: "Ada" });
  expect(again.location).toMatch(/^.races./);
  expect(again.location).not.toBe(path);
});

test("a lost game asks its friends to clear the board, and names no figure", async () => {
  const game = await newGame({ level: "expert" });
  await lose(game);
  const { location } = await game.me.post("/races", {
    game: game.id,
    name: "Ada",
  });
  expect(await stateOf(game.player(), location)).toMatch(
    /^Ada didn’t clear this board. Can you\? Open/,
  );
});
