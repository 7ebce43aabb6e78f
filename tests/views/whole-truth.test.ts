import { describe, expect, test } from "vitest";
import { GAME_VERBS, REWARDS } from "../../engine/rules/move.ts";
import { see } from "../../engine/rules/view.ts";
import { causeWords } from "../../views/play/speech/ending.ts";
import { turnWords } from "../../views/play/speech/report.ts";
import { en } from "../../views/words/en.ts";
import { zh } from "../../views/words/zh.ts";
import {
  ARCADE,
  BOARD,
  CHINESE,
  clear,
  ITEMS,
  newGame,
  PAIR,
} from "../routes/support.ts";
import { testApp } from "../support/app.ts";
import { expeditionOn } from "../support/expeditions.ts";
import { turn } from "../support/games.ts";

function say(game, before, command) {
  const ready = turn(game, before).game;
  const { game: after, events } = turn(ready, command);
  const view = see(after, 0);
  return { view, said: turnWords(en, see(ready, 0), view, events, {}) };
}

describe("in an expedition", () => {
  const TWO_MINES = ["*.*", "...", "...", "****", "SS.*", "****"];
  const WRONG = "flag A3 C3; chord B2";

  test("a fatal chord names its mines, and not those that were survived", () => {
    const { view } = say(expeditionOn(TWO_MINES), "A5; A4; B2", WRONG);
    expect(causeWords(en, view)).toMatch(/^Mines at A1 and C1\. No lives left/);
  });

  test("a chord that is survived tells its mines, its safe cells and each suit", () => {
    const { said } = say(expeditionOn(TWO_MINES), "A5 B5 B2", WRONG);
    expect(said).toContain(
      "Mines at A1 and C1. B1: 2. A2: 1. C2: 1. B3: 3. Lost 2 suits. 1 life left.",
    );
  });

  test("a batch over two boards tells of both", () => {
    const { said } = say(expeditionOn(["S*", "**"]), "A1", "B1; L12; bonus");
    expect(said).toMatch(
      /^Mine at B1\. Lost a suit\. 1 life left\. L12: blank\. Opened 140 cells\. Board 1 cleared\. 141 points\. 20 seconds added\. Reward: .*\. Board 2\. /,
    );
  });
});

test("a cell that is opened and undone in one post is told as it was", async () => {
  const { say } = await newGame({ board: BOARD });
  expect(await say("C2; undo")).toBe(`C2: 2. ${en.learn.undo.done}`);
});

test.each(["resume", "end"])(
  "a find in the post that pauses is told on %s, and once",
  async (command) => {
    const { say, page, kv, clock, me, id } = await newGame({
      ...ARCADE,
      board: ITEMS,
    });
    await say("B1");
    expect(await say("d E1; pause")).toBe("Paused.");
    expect((await page()).text).not.toContain("Detected");
    // Another instance has only the stored record to go by.
    const tab = (await testApp({ kv, clock })).player();
    tab.cookies.set("player", me.cookies.get("player"));
    expect((await tab.move(id, command)).said()).toContain(
      "Detected the mine at D2.",
    );
    await say("pause");
    expect(await say("resume")).not.toContain("Detected");
  },
);

test("a missing detector is told though the post pauses", async () => {
  const { say } = await newGame({ ...ARCADE, board: ITEMS });
  expect(await say("d E1; pause")).toBe("You have no detector. Paused.");
});

test("a spare flag that keeps the game going is pointed out", async () => {
  const { say, move, page } = await newGame({ board: PAIR });
  await say("A3; flag A1 C1");
  const spare =
    /You have one flag too many\. Find it, remove it and open that cell to win\./;
  const reply = await move("flag B1");
  expect(reply.said()).toMatch(spare);
  expect(reply.headers.get("Game-Routine")).toBeNull();
  expect(await say("status")).toMatch(spare);
  expect((await page()).said()).toMatch(spare);
});

test.each([
  ["第4行", "第 4 行：A 到 E 未翻开。"],
  ["第 4 行", "第 4 行：A 到 E 未翻开。"],
  ["C列", "C 列：C1 到 C4 未翻开。"],
  ["第c列", "C 列：C1 到 C4 未翻开。"],
  ["D1插旗", "D1 已插旗。还剩 2 颗雷。"],
  ["列 3", "“列”后面需要列的字母，例如 B。"],
  ["行 C", "“行”后面需要行号，例如 2。"],
])("%s is answered in Chinese", async (command, answer) => {
  const { say } = await newGame({ board: BOARD }, CHINESE);
  expect(await say(command)).toBe(answer);
});

test.each([...GAME_VERBS, ...REWARDS])("help lists %s", (verb) => {
  expect(en.say.help).toContain(verb);
  expect(zh.say.help).toContain(zh.commands[verb][0]);
});

test("a time-out is told with its rank, by the poll, a reload and status", async () => {
  const { move, clock, poll, page, say } = await newGame(ARCADE);
  const seen = (await move("E5")).seen();
  clock.now += 70_000;
  const told = "Time ran out. 1 point. You’re 1st.";
  expect((await poll(seen)).said()).toBe(told);
  expect((await page()).said()).toBe(told);
  expect(await say("status")).toBe(told);
});

test("a reward that is picked in another tab is announced", async () => {
  const game = await newGame({ mode: "expedition", name: "Ada" });
  await game.move("F6");
  const seen = (await clear(game)).seen();
  await game.move("suit");
  expect((await game.poll(seen)).said()).toMatch(
    /^A reward was picked in another window\. Board 2\. .* 2 lives\./,
  );
});
