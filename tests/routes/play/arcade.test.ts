import { describe, expect, test } from "vitest";
import {
  ARCADE,
  attribute,
  figures,
  idOf,
  ITEMS,
  lose,
  newGame,
  press,
  rows,
  start,
  text,
  win,
} from "../support.ts";

const kitOf = (reply) =>
  ["lives", "score", "suits", "detectors"].map((id) => reply.value(id));
const gamesCounted = async (me) =>
  figures(await me.get("/stats"), "[data-table=arcade]").Games;

test("Start shows the three areas, with the clock already running", async () => {
  const { page, clock } = await newGame({ ...ARCADE, name: " 地雷💣 <b> " });
  clock.now += 12_400;
  const html = await page();
  expect([html.gameStatus(), html.picture().length]).toEqual(["playing", 9]);
  expect(html.all("#controls button").map(text)).toEqual([
    "Start",
    "Pause",
    "End",
  ]);
  expect(figures(html, ".information")).toEqual({
    Name: "地雷💣 <b>",
    Time: "12 of 70 s",
    Lives: "1",
    Score: "0",
    "Blast suits": "0",
    Detectors: "0",
  });
  expect(html.all("[type=radio]").map(({ value }) => value))
    .toEqual(["open", "flag", "detect"]);
});

test("a brought board places items, which are shown and felt once found", async () => {
  const { move, plain } = await newGame({ ...ARCADE, board: ITEMS });
  const reply = await move("A1 B1");
  expect(kitOf(reply)).toEqual([2, 2, 1, 1]);
  expect(reply.all("[data-item]").map(({ id, dataset }) => id + dataset.item))
    .toEqual(["A1suit", "B1detector"]);
  expect(reply.headers.get("Game-Cues")).toBe("A1 lives suits B1 detectors");
  const page = await plain({ cell: "D2" });
  expect(kitOf(page)).toEqual([1, 2, 0, 1]);
  expect(page.all("[data-cue]").map(({ id }) => id).sort())
    .toEqual(["D2", "lives", "suits"]);
});

test("71 points win, only the mine that went off is exploded, and Next round starts", async () => {
  const game = await newGame(ARCADE);
  await game.move("E5");
  const { suits, mines } = await game.cells();
  await game.move(`${suits[0]} ${mines[0]}; f ${mines[1]}`);
  const reply = await win(game, 30_000);
  expect([reply.gameStatus(), reply.value("score")]).toEqual(["won", 71]);
  expect(mines.map(reply.state)).toEqual([
    "exploded",
    ...Array(9).fill("mine"),
  ]);
  expect(reply.said()).toMatch(
    /You won in 30\.000 seconds\. 71 points\. You’re 1st\.$/,
  );
  expect(reply.find("#naming")).toBeNull();
  const next = await press(game.me, await game.page(), "Next round");
  expect([next.gameStatus(), next.value("score")]).toEqual(["playing", 0]);
  expect(idOf(next)).not.toBe(game.id);
});

test.each([
  ["D2", 0, "No lives left. 1 point."],
  ["end", 0, "You ended the game. 1 point."],
  ["A4", 70_000, "Time ran out. 1 point."],
])("%s after %i ms loses with its own message, the board on screen", async (
  command,
  ms,
  message,
) => {
  const { move, page, clock } = await newGame({ ...ARCADE, board: ITEMS });
  await move("C1");
  clock.now += ms;
  for (const reply of [await move(command), await page()]) {
    expect(reply.said()).toContain(message);
    expect([reply.gameStatus(), reply.state("C1"), reply.state("A4")])
      .toEqual(["lost", "1", "hidden"]);
    expect(reply.value("score")).toBe(1);
  }
});

describe("the 70 seconds", () => {
  test("they end to the millisecond, across pauses and reloads", async () => {
    const { move, page, clock } = await newGame({ ...ARCADE, board: ITEMS });
    for (let i = 0; i < 7; i++) {
      clock.now += 9999;
      await move("pause");
      clock.now += 3_600_000;
      expect((await page()).value("clock")).toBe(9999 * (i + 1));
      await move("resume");
    }
    clock.now += 6;
    expect((await move("C1")).value("score")).toBe(1);
    clock.now += 1;
    const late = await move("pause; D1");
    expect([late.gameStatus(), late.value("score"), late.value("clock")])
      .toEqual(["lost", 1, 70_000]);
  });

  test("the poll ends the game without a click, and stops", async () => {
    const { move, poll, clock } = await newGame(ARCADE);
    const seen = (await move("E5")).seen();
    clock.now += 69_999;
    expect(attribute(await poll(seen), "#clock", "hx-trigger")).toBe(
      "every 1s",
    );
    clock.now += 1;
    const reply = await poll(seen);
    expect([reply.gameStatus(), reply.said()])
      .toEqual(["lost", "Time ran out. 1 point. You’re 1st."]);
    expect(reply.find("[hx-trigger]")).toBeNull();
  });

  test("without script, results warn and the page comes back at the limit", async () => {
    const { plain, clock } = await newGame({ ...ARCADE, board: ITEMS });
    clock.now += 39_999;
    expect((await plain({ cell: "C1" })).said()).toBe("C1: 1.");
    clock.now += 1;
    const page = await plain({ cell: "D1" });
    expect(page.said()).toBe("D1: 1. 30 seconds left.");
    expect(attribute(page, "[http-equiv=refresh]", "content")).toBe("30");
  });

  test("a round that ran out is not offered as unfinished", async () => {
    const { me, clock } = await newGame(ARCADE);
    clock.now += 70_000;
    expect((await me.get("/")).find("a#any-key")).toBeNull();
  });
});

describe("the tables", () => {
  test("a closed tab's score is entered, as of the limit", async () => {
    const game = await newGame(ARCADE);
    await game.move("E5");
    const due = game.clock.now + 70_000;
    game.clock.now = due - 1;
    expect(await rows(game.player(), "arcade")).toEqual([]);
    game.clock.now += 86_400_000;
    expect(await rows(game.player(), "arcade")).toEqual(["Ada: 1"]);
    expect((await game.stored.game(game.id)).game.result.endedAt).toBe(due);
  });

  test.each([
    ["a win", (game) => win(game), 71],
    ["a mine", (game) => lose(game), 1],
    ["End", (game) => game.move("end", { key: "a-1" }), 1],
    ["the time", (game) => game.clock.now += 70_000, 1],
  ])("a round ended by %s is entered exactly once", async (_, end, score) => {
    const game = await newGame(ARCADE);
    await game.move("E5");
    await end(game);
    await Promise.all([
      game.poll(0),
      game.page(),
      game.move("end", { key: "a-1" }),
      game.player().get(game.path),
      rows(game.me, "arcade"),
    ]);
    expect((await game.enter("Eve")).status).toBe(409);
    expect(await rows(game.me, "arcade")).toEqual([`Ada: ${score}`]);
    expect(await gamesCounted(game.me)).toBe("1");
  });

  test("a round without the limit has a table of its own", async () => {
    const game = await newGame({ ...ARCADE, limit: "none" });
    await win(game, 500_000);
    expect(await rows(game.me, "arcade-relaxed")).toEqual(["Ada: 71"]);
    expect(await rows(game.me, "arcade")).toEqual([]);
  });

  test("neither a round without a point nor a brought one is entered", async () => {
    const game = await newGame(ARCADE);
    await game.move("end");
    const fields = { ...ARCADE, board: ITEMS };
    await (await start(game.world, game.me, fields)).move("A1; end");
    expect(await rows(game.me, "arcade")).toEqual([]);
  });

  test("rows go by score, pauses, a win's time, then who was first", async () => {
    const { world } = await newGame();
    const round = (name) => start(world, world.player(), { ...ARCADE, name });
    await lose(await round("early"), 9000);
    await lose(await round("late"), 1000);
    const paused = await round("paused");
    await paused.move("pause; resume");
    await win(paused, 7000);
    await win(await round("slow"), 9000);
    await win(await round("quick"), 8000);
    expect(await rows(world.player(), "arcade"))
      .toEqual(["quick: 71", "slow: 71", "paused: 71", "early: 1", "late: 1"]);
  });
});
