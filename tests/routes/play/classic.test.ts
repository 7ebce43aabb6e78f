import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  BOARD,
  handle,
  HTMX,
  lose,
  newGame,
  PAIR,
  rows,
  start,
  win,
} from "../support.ts";

test("after a flag and a wait, the time starts at 0 with the first open", async () => {
  const { move, clock, page } = await newGame();
  await move("f A1");
  clock.now += 60_000;
  expect((await page()).value("clock")).toBe(0);
  expect((await move("E5")).value("clock")).toBe(0);
  clock.now += 1234;
  expect((await page()).value("clock")).toBe(1234);
});

test("a win after 1,005 s records 1,005 s", async () => {
  const game = await newGame();
  const reply = await win(game, 1_005_000);
  expect([reply.gameStatus(), reply.value("clock"), reply.value("mines-left")])
    .toEqual(["won", 1_005_000, 0]);
  expect(reply.all("[data-state=flag]")).toHaveLength(10);
  await game.enter("Ada");
  expect(await rows(game.me, "beginner")).toEqual(["Ada: 1,005.000 s"]);
});

test("12 flags on 10 mines shows −2", async () => {
  const { move } = await newGame();
  const reply = await move("f A1 B1 C1 D1 E1 F1 G1 H1 I1 A2 B2 C2");
  expect(reply.value("mines-left")).toBe(-2);
  expect(reply.find("#mines-left").textContent).toBe("−2");
});

test("a 2 with one flag does not chord, and its neighbours look pressed", async () => {
  const { move, plain } = await newGame({ board: PAIR });
  const reply = await move("B1; f A1; c B1");
  expect(reply.picture()).toEqual(["F2.", "...", "..."]);
  expect(reply.headers.get("Game-Cues")).toBe("C1 A2 B2 C2");
  const page = await plain({ cell: "B1" });
  expect(page.all("[data-cue]").map(({ id }) => id))
    .toEqual(["C1", "A2", "B2", "C2"]);
});

test("a 1 with a wrong flag loses, and the lost board can be studied", async () => {
  const { move, page, say } = await newGame({ board: BOARD });
  await move("A1; f D2 B3; c C1");
  const lost = await page();
  expect(lost.gameStatus()).toBe("lost");
  expect(lost.picture()).toEqual(["001X.", "112W.", ".F...", "....*"]);
  expect(await say("row 4")).toBe("Row 4: A to D hidden, E mine.");
  expect(await say("A4")).toBe("The game is over. Mine at D1.");
  expect((await page()).text).toContain('data-state="exploded"');
});

test("a flood leaves a flag and the counter alone", async () => {
  const reply = await (await newGame({ board: BOARD })).move("f B2; A1");
  expect([reply.state("B2"), reply.value("mines-left")]).toEqual(["flag", 2]);
});

test("no input opens a flagged cell", async () => {
  const { move, plain, page } = await newGame({ board: BOARD });
  await move("A1; f D1; D1; open D1; c D1 C1; d D1");
  await plain({ cell: "D1" });
  await plain({ cell: "D1", tool: "open" });
  await plain({ cell: "D1", tool: "detect" });
  const after = await page();
  expect([after.state("D1"), after.gameStatus()]).toEqual(["flag", "playing"]);
});

test("a classic loss is never listed as a time", async () => {
  const game = await newGame();
  expect((await lose(game)).find("#naming")).toBeNull();
  expect((await game.enter("Ada")).status).toBe(409);
  expect(await rows(game.me, "beginner")).toEqual([]);
});

test("chain=on plays with chain chords", async () => {
  const game = await newGame({ board: [".*..*..", "......."], chain: "on" });
  expect((await game.move("A1; f B1 E1; c A1")).gameStatus()).toBe("won");
});

test("a game goes on after a restart", async () => {
  const game = await newGame();
  const before = await game.move("E5; f A1");
  const restarted = await testApp({ kv: game.kv, clock: game.clock, seed: 9 });
  const me = restarted.player();
  me.cookies.set("player", game.me.cookies.get("player"));
  const again = handle(restarted, me, game.id);
  expect((await again.page()).picture()).toEqual(before.picture());
  await again.move("u A1");
  expect((await win(again)).gameStatus()).toBe("won");
});

test("one player's games leave each other alone", async () => {
  const one = await newGame({ board: BOARD });
  const other = await start(one.world, one.me, { board: BOARD });
  await one.move("A1", { key: "tab-1" });
  await other.move("D1", { key: "tab-1" });
  expect([(await one.page()).gameStatus(), (await other.page()).gameStatus()])
    .toEqual(["playing", "lost"]);
});

test("a game ended before its deal has no replay and counts nowhere", async () => {
  const { move, me, path } = await newGame();
  expect((await move("f A1; end")).gameStatus()).toBe("lost");
  for (const part of ["replay", "board.txt", "board.mbf"]) {
    expect((await me.get(`${path}/${part}`)).status).toBe(404);
  }
  expect((await me.get("/stats")).find("[data-table]")).toBeNull();
  expect((await me.get("/goodbye")).find("table")).toBeNull();
});

describe("the clock route", () => {
  const parts = (reply) => reply.all("body > *").map(({ id }) => id);

  test("with a current seen, or none, it is the clock alone", async () => {
    const { move, poll, me, path, clock } = await newGame({ board: BOARD });
    const seen = (await move("A1")).seen();
    clock.now += 2500;
    for (
      const reply of [await poll(seen), await me.get(`${path}/clock`, HTMX)]
    ) {
      expect([parts(reply), reply.value("clock")]).toEqual([["clock"], 2500]);
    }
  });

  test("it brings the moves of another tab", async () => {
    const { move, poll } = await newGame({ board: BOARD });
    const seen = (await move("A1")).seen();
    await move("f D1");
    const reply = await poll(seen);
    expect([reply.picture()[0], reply.seen()]).toEqual(["001F.", seen + 1]);
  });

  test("it is polled only while the game runs and somebody moves", async () => {
    const { move, page, clock } = await newGame({ board: BOARD });
    const polls = async (command, waitMs = 0) => {
      await move(command);
      clock.now += waitMs;
      return attribute(await page(), "#clock", "hx-trigger") === "every 1s";
    };
    expect(await polls("f D1")).toBe(false);
    expect(await polls("A1", 119_999)).toBe(true);
    expect(await polls("f B3", 120_000)).toBe(false);
    expect(await polls("pause")).toBe(false);
    expect(await polls("resume")).toBe(true);
    expect(await polls("end")).toBe(false);
  });
});
