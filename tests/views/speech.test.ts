import { describe, expect, test } from "vitest";
import { CATALOGUES, VOCABULARY } from "../../views/words/languages.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  CHINESE,
  ITEMS,
  newGame,
  PAIR,
} from "../routes/support.ts";

/** Plays `before`, waits 41.5 s, and gives the words for `command`. */
async function inBothLanguages(fields, before, command) {
  const said = [];
  for (const headers of [{}, CHINESE]) {
    const { say, clock } = await newGame(fields, headers);
    await say(before);
    clock.now += 41_500;
    said.push(await say(command));
  }
  return said;
}

test.each([
  ["", "C2", "C2: 2.", "C2：2。"],
  ["", "A1", "A1: blank. Opened 6 cells.", "A1：空白。翻开了 6 格。"],
  ["", "f D1", "Flagged D1. 2 mines left.", "D1 已插旗。还剩 2 颗雷。"],
  ["f B3", "f D1", "Flagged D1. 1 mine left.", "D1 已插旗。还剩 1 颗雷。"],
  [
    "f D1",
    "u D1",
    "Unmarked D1. 3 mines left.",
    "D1 已取消标记。还剩 3 颗雷。",
  ],
  [
    "A1; f D1",
    "c C2",
    "C2 needs 2 flags and has 1.",
    "C2 需要 2 面旗，现有 1 面。",
  ],
  ["A1; f D1", "c C1", "D2: 1.", "D2：1。"],
  [
    "f D1",
    "D1",
    "D1 is flagged. Remove the flag first.",
    "D1 插着旗，请先取消标记。",
  ],
  [
    "A1; pause",
    "B3",
    "The game is paused. Resume it first.",
    "游戏已暂停，请先继续。",
  ],
  [
    "A1",
    "B3",
    "Mine at B3. Game over. C3 was provably safe.",
    "B3 是雷。游戏结束。C3 本可确定是安全的。",
  ],
  [
    "A1 C3 D3; f B3",
    "around C2",
    "C2: 2. 1 flag: B3. 2 hidden: D1, D2.",
    "C2：2。1 面旗：B3。2 格未翻开：D1、D2。",
  ],
  [
    "A1; f D1",
    "row 1",
    "Row 1: A to B blank, C 1, D flag, E hidden.",
    "第 1 行：A 到 B 空白，C 是 1，D 旗，E 未翻开。",
  ],
  [
    "A1",
    "column C",
    "Column C: C1 1, C2 2, C3 to C4 hidden.",
    "C 列：C1 是 1，C2 是 2，C3 到 C4 未翻开。",
  ],
  ["A1", "next A1", "C1: 1. 2 hidden: D1, D2.", "C1：1。2 格未翻开：D1、D2。"],
  [
    "A1; f D1",
    "status",
    "2 mines left. 13 hidden. 41 seconds.",
    "还剩 2 颗雷。13 格未翻开。用时 41 秒。",
  ],
])(
  "in classic, after %j, %j is told exactly",
  async (before, command, ...words) => {
    expect(await inBothLanguages({ board: BOARD }, before, command)).toEqual(
      words,
    );
  },
);

test.each([
  [
    "",
    "A1",
    "A1: blank. Found a blast suit. 2 lives.",
    "A1：空白。找到 1 件防雷服。生命值 2。",
  ],
  ["", "B1", "B1: blank. Found a detector.", "B1：空白。找到 1 台探测仪。"],
  [
    "A1",
    "D2",
    "Mine at D2. Lost a suit. 1 life left.",
    "D2 是雷。失去一件防雷服。生命值剩 1。",
  ],
  [
    "B1",
    "d E1",
    "Detected the mine at D2. Opened 3 cells.",
    "探测到 D2 有雷。翻开了 3 格。",
  ],
  ["", "d E1", "You have no detector.", "你没有探测仪。"],
  [
    "A1",
    "status",
    "1 point. 2 lives. 0 detectors. 3 mines left. 19 hidden. 29 seconds left.",
    "得分 1。生命值 2。探测仪 0 台。还剩 3 颗雷。19 格未翻开。还剩 29 秒。",
  ],
])(
  "in arcade, after %j, %j is told exactly",
  async (before, command, ...words) => {
    expect(await inBothLanguages({ ...ARCADE, board: ITEMS }, before, command))
      .toEqual(words);
  },
);

test("a win is told with its time", async () => {
  expect(await inBothLanguages({ board: PAIR }, "A3", "B1")).toEqual([
    "B1: 2. You won in 41.500 seconds.",
    "B1：2。你赢了，用时 41.500 秒。",
  ]);
});

test.each([
  [{}, ["A1, blank", "C2, 2", "D1, flag", "E1, wrong flag", "A4, hidden"]],
  [CHINESE, ["A1，空白", "C2，2", "D1，旗", "E1，插错的旗", "A4，未翻开"]],
])("cells are named by place and state (%#)", async (headers, names) => {
  const { move } = await newGame({ board: BOARD }, headers);
  const reply = await move("A1; f D1 E1; B3");
  expect(
    names.map((name) => attribute(reply, `#${name.slice(0, 2)}`, "aria-label")),
  )
    .toEqual(names);
});

describe("the command box", () => {
  test("answers help, in a pause too", async () => {
    const { say } = await newGame({ board: BOARD });
    await say("A1; pause");
    expect(await say("help")).toMatch(/^Type a cell, .* flag, .* resume/);
  });

  test("takes the words on the Chinese buttons, with or without spaces", async () => {
    const { say, move } = await newGame({ board: BOARD }, CHINESE);
    expect((await move("翻开A1；插旗 D1、B3；双击C1")).picture())
      .toEqual(["001F.", "1121.", ".F...", "....."]);
    expect(await say("暂停")).toBe("已暂停。");
    expect(await say("继续；行 4")).toBe("已继续。第 4 行：A 到 E 未翻开。");
    expect(await say("帮助")).toContain("插旗");
  });

  test("knows every word that a button shows, in every language", () => {
    for (const { game } of Object.values(CATALOGUES)) {
      for (
        const [name, word] of Object.entries({ ...game.tools, ...game.verbs })
      ) {
        const said = word.toLowerCase();
        expect(VOCABULARY.get(said) ?? said).toBe(name);
      }
    }
  });
});
