import { describe, expect, test } from "vitest";
import { cellName } from "../../engine/board/grid.ts";
import { CATALOGUES, VOCABULARY } from "../../views/words/languages.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  CHINESE,
  HTMX,
  ITEMS,
  newGame,
  PAIR,
  start,
  text,
  win,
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

describe("a batch", () => {
  test("tells every move's result and every refusal", async () => {
    const { say } = await newGame({ board: BOARD });
    expect(await say("A1; f D1; c C2; E1")).toBe(
      "A1: blank. Opened 6 cells. Flagged D1. 2 mines left. " +
        "C2 needs 2 flags and has 1. E1: 1.",
    );
    expect(await say("A3 C3 D3")).toBe("A3: 1. C3: 1. D3: 1.");
    expect(await say("d A4; u A4; A4"))
      .toBe("You can’t do that in this kind of game. A4 has no mark. A4: 1.");
  });

  test("tells a missing detector, though a move follows", async () => {
    const { say } = await newGame({ ...ARCADE, board: ITEMS });
    expect(await say("d E1; D1")).toBe("You have no detector. D1: 1.");
  });

  test("shortens a long run of plain successes, and like refusals", async () => {
    const { say } = await newGame({ board: BOARD });
    expect(await say("f A4 B4 C4 D4 E4 E3; A4; A1")).toBe(
      "Played 5 moves, then: Flagged E3. −3 mines left. " +
        "A4 is flagged. Remove the flag first. A1: blank. Opened 6 cells.",
    );
    expect(await say("A1 B1 C1 B1"))
      .toBe("A1 is already open. The same for B1 and C1.");
  });

  test("tells every mine and item", async () => {
    const { say } = await newGame({ ...ARCADE, board: ITEMS });
    expect(await say("A1 B1 E3; d E1; C1")).toBe(
      "A1: blank. Found a blast suit. 2 lives. B1: blank. Found a detector. " +
        "Mine at E3. Lost a suit. 1 life left. " +
        "Detected the mine at D2. Opened 3 cells. C1: 1.",
    );
  });

  test("that is too long to tell says so, and still tells the mine", async () => {
    const { say } = await newGame({ board: BOARD });
    expect(await say("A1;" + "c C2; u A4;".repeat(90) + "B3"))
      .toMatch(
        /Mine at B3\. There are too many other results to list\. Game over/,
      );
  });

  test("the ending is told once, whatever follows it", async () => {
    const { say } = await newGame({ ...ARCADE, board: ITEMS });
    expect(await say("D2 A1; status; B1"))
      .toBe("Mine at D2. No lives left. 0 points.");
  });

  test("every question is answered, and a hint that still stands", async () => {
    const { say } = await newGame({ board: BOARD });
    expect(await say("next A1; status; A1")).toBe(
      "No number has hidden neighbours. 3 mines left. 20 hidden. 0 seconds. " +
        "A1: blank. Opened 6 cells.",
    );
    expect(await say("hint; odds; row 4"))
      .toMatch(/^C3 is safe\. .* Odds shown\. .* Row 4: A to E hidden\.$/);
    expect(await say("hint; C3")).toBe("C3: 1.");
  });

  test("the longest row is told whole, and many are cut short in words", async () => {
    const size = { width: 100, height: 2 };
    const { say, plain } = await newGame({
      level: "custom",
      ...size,
      mines: 1,
    });
    const marks = Array.from(
      { length: 100 },
      (_, cell) => `${cell % 2 ? "q" : "u"} ${cellName(size, cell)}`,
    );
    await say(marks.join(";"));
    expect((await plain({ command: "row 1" })).said())
      .toMatch(/^Row 1: A hidden, .* CV question mark\.$/);
    expect(await say("row 1 1 1")).toMatch(
      /mark\. That’s a lot at once\. Ask again for the rest\.$/,
    );
  });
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

describe("after a lost reply, the repeat tells what the first did", () => {
  test.each([
    [{ command: "A1 B1 E3; d E1; u C1" }],
    [{ command: "D2; A4" }],
    [{ cell: "C1", tool: "flag" }],
  ])("%j", async (fields) => {
    const { me, path, move } = await newGame({ ...ARCADE, board: ITEMS });
    await move("E4");
    const post = () =>
      me.post(`${path}/moves`, { ...fields, key: "tab-1" }, HTMX);
    const first = await post();
    const again = await post();
    expect([again.said(), again.seen()]).toEqual([first.said(), first.seen()]);
    expect(again.headers.get("Game-Cues")).toBe(first.headers.get("Game-Cues"));
  });
});

describe("an ending", () => {
  test.each([
    [{ board: BOARD }, "A1 B3", 0, "Mine at B3."],
    [{ board: BOARD }, "A1; end", 0, "You ended the game."],
    [{ board: PAIR }, "A3 B1", 0, "You won in 0.000 seconds."],
    [
      { ...ARCADE, board: ITEMS },
      "A1 D2 E3",
      0,
      "Mine at E3. No lives left. 1 point.",
    ],
    [{ ...ARCADE, board: ITEMS }, "C1", 70_000, "Time ran out. 1 point."],
  ])("has its cause in the end panel and after a late move (%#)", async (
    fields,
    moves,
    waitMs,
    cause,
  ) => {
    const { say, page, clock } = await newGame(fields);
    await say(moves);
    clock.now += waitMs;
    expect(text((await page()).find("#ending #cause"))).toBe(cause);
    expect(await say("A2")).toBe(`The game is over. ${cause}`);
  });

  test("is told to an onlooker of its player, by their public name if any", async () => {
    const game = await newGame();
    await win(game);
    const stranger = game.player();
    const heard = async () => [
      (await stranger.get(game.path)).said(),
      (await stranger.get(`${game.path}/replay?move=999`)).said()
        .match(/[\w ]+ won.*/)[0].trim(),
    ];
    expect(await heard()).toEqual(
      Array(2).fill("A player won in 1.000 seconds."),
    );
    await game.enter("Ada");
    expect(await heard()).toEqual(Array(2).fill("Ada won in 1.000 seconds."));
    expect((await game.page()).said()).toBe(
      "You won in 1.000 seconds. You’re 1st.",
    );
  });

  test.each([[{}, /\b(you|your|my)\b/i], [CHINESE, /[你我]/]])(
    "never addresses an onlooker as its player (%#)",
    async (headers, secondPerson) => {
      const { world, me } = await newGame();
      const stranger = world.player(headers);
      for (
        const [fields, moves] of [
          [{ board: BOARD }, "A1; end"],
          [{ board: ["*.", ".."] }, "B2 A1"],
          [{ ...ARCADE, board: ITEMS }, "d A1; end"],
        ]
      ) {
        const { path, move } = await start(world, me, fields);
        await move(moves);
        for (const part of ["", "/replay?move=1", "/replay?move=2"]) {
          expect(text((await stranger.get(path + part)).find("main")))
            .not.toMatch(secondPerson);
        }
      }
    },
  );
});
