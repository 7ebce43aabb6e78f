import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { someCommand } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  HTMX,
  ITEMS,
  newGame,
  swapInto,
  visibleParts,
} from "../support.ts";

const parts = (reply) => reply.all("body > *").map(({ id }) => id).sort();

test("a move on a current page is answered with only what changed", async () => {
  const { move } = await newGame({ board: BOARD });
  const seen = (await move("A1")).seen();
  const reply = await move("f D1", { seen });
  expect([reply.status, reply.seen()]).toEqual([200, seen + 1]);
  expect(parts(reply)).toEqual(["D1", "clock", "mines-left", "said", "seen"]);
});

test("the live region is filled, never replaced", async () => {
  const reply = await (await newGame()).move("E5");
  expect(attribute(reply, "#said", "hx-swap-oob")).toBe("textContent");
});

test.each([[{}], [{ seen: "" }], [{ seen: 0 }], [{ seen: 99 }]])(
  "with %j the reply holds the whole board",
  async (fields) => {
    const { move } = await newGame({ board: BOARD });
    await move("A1");
    expect((await move("status", fields)).picture())
      .toEqual(["001..", "112..", ".....", "....."]);
  },
);

test.each(["status", "A1", "c C2", "resume"])(
  "%s changes nothing, so it sends no cell and the same version",
  async (command) => {
    const { move } = await newGame({ board: BOARD });
    const seen = (await move("A1")).seen();
    const reply = await move(command, { seen });
    expect([reply.status, reply.seen(), reply.find("[name=cell]")])
      .toEqual([200, seen, null]);
  },
);

test("a cell with a tool is a move for htmx too", async () => {
  const { me, path } = await newGame({ board: BOARD });
  const fields = { cell: "d1", tool: "flag", seen: 0 };
  expect((await me.post(`${path}/moves`, fields, HTMX)).state("D1")).toBe(
    "flag",
  );
});

test.each([
  [{ command: "A1; F1" }, 400, "F1 is not on this board."],
  [{ command: "A1; flag" }, 400, "“flag” needs a cell, such as B2."],
  [{ command: "" }, 400, "Type a command, such as C4 or flag D5."],
  [{ cell: "A1; B1" }, 400, "is neither a command nor a cell"],
  [{ cell: "A1", tool: "dig" }, 400, "“tool”"],
  [{ command: "A1", seen: "-1" }, 400, "“seen”"],
  [{ command: "A1 ".repeat(201) }, 413, "at most 200 moves"],
])("a malformed post plays nothing (%#)", async (fields, status, cause) => {
  const { me, path, page } = await newGame({ board: BOARD });
  const reply = await me.post(`${path}/moves`, fields, HTMX);
  expect([reply.status, reply.said()])
    .toEqual([status, expect.stringContaining(cause)]);
  expect((await page()).seen()).toBe(0);
});

test.each([
  ["classic", { level: "custom", width: 7, height: 6, mines: 7 }],
  ["a board with a start cell", { board: "6x4:0,0,u0a1083", chain: "on" }],
  ["a board whose finished numbers fade", { board: BOARD, fade: "on" }],
  ["arcade", ARCADE],
  ["a brought arcade board", { ...ARCADE, board: ITEMS }],
])("a page with every reply swapped in is the page reloaded: %s", async (
  _,
  fields,
) => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const random = seeded(seed);
      const { me, id, stored, clock, move, poll, page } = await newGame(fields);
      if (fields.fade) await me.post("/settings", { fade: "on" });
      const tab = await page();
      for (let i = 0; !/won|lost/.test(tab.gameStatus()); i++) {
        const { game } = await stored.game(id);
        const batch = Array.from(
          { length: 1 + random(3) },
          () => i < 20 ? someCommand(game, random) : "end",
        ).join(";");
        clock.now += random(8000);
        const seen = tab.seen();
        const isOtherTab = random(8) === 0;
        const reply = await move(batch, { seen });
        swapInto(tab, isOtherTab ? await poll(seen) : reply);
        expect(visibleParts(tab), batch).toEqual(visibleParts(await page()));
      }
    }),
    { seed: 1, numRuns: 5, endOnFailure: true },
  );
});

describe("keys", () => {
  const click = (game, key, cell = "D1") =>
    game.me.post(`${game.path}/moves`, { cell, tool: "flag", ...key }, HTMX);

  test("a post at or below its sender's count is answered, not played", async () => {
    const game = await newGame({ board: BOARD });
    await click(game, { key: "tab-9" });
    for (const key of ["tab-9", "tab-2"]) {
      const reply = await click(game, { key });
      expect([reply.status, reply.state("D1"), reply.said()])
        .toEqual([200, "flag", expect.stringContaining("D1")]);
    }
    expect((await click(game, { key: "tab-10" })).state("D1")).toBe("question");
    expect((await click(game, { key: "new-1" })).state("D1")).toBe("hidden");
  });

  test("copies that arrive together are played once", async () => {
    const game = await newGame({ board: BOARD });
    const copies = Array.from({ length: 5 }, () => click(game, { key: "a-1" }));
    expect((await Promise.all(copies)).map((each) => each.seen()))
      .toEqual([1, 1, 1, 1, 1]);
  });

  test("the last 8 senders are kept", async () => {
    const game = await newGame({ board: BOARD });
    await click(game, { key: "first-1" });
    for (let i = 0; i < 7; i++) await click(game, { key: `t${i}-1` }, "E4");
    expect((await click(game, { key: "first-1" })).state("D1")).toBe("flag");
  });

  test("without a key every post is played", async () => {
    const game = await newGame({ board: BOARD });
    await click(game);
    expect((await click(game)).state("D1")).toBe("question");
  });

  test("a repeat brings what its lost reply held, and answers again", async () => {
    const { move } = await newGame({ board: BOARD });
    await move("A1; row 1", { key: "a-1", seen: 0 });
    const reply = await move("A1; row 1", { key: "a-1", seen: 0 });
    expect([reply.picture()[0], reply.said()])
      .toEqual([
        "001..",
        "A1: blank. Opened 6 cells. Row 1: A to B blank, C 1, D to E hidden.",
      ]);
  });

  test("a repeat says nothing twice, and nothing that is no longer so", async () => {
    const { move } = await newGame({ board: BOARD });
    await move("A1; hint", { key: "a-1" });
    await move("f D1", { key: "a-2" });
    expect((await move("A1; hint", { key: "a-1" })).said())
      .toBe("2 mines left. 13 hidden. 0 seconds.");
    await move("end; status", { key: "a-3" });
    expect((await move("end; status", { key: "a-3" })).said())
      .toBe("You ended the game.");
  });
});
