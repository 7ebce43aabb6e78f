import { describe, expect, test } from "vitest";
import {
  attribute,
  BOARD,
  idOf,
  idsOf,
  newGame,
  press,
  rows,
  text,
  win,
} from "../support.ts";

const COIN = ["*..", "..."];

describe("hints", () => {
  test.each([
    [
      "..... ..... ..**. .*.*.",
      "E3 is safe. The 2 at C2 has no other place for its mines, so C3 and D3 are mines. The 1 at E2 already touches the mine at D3, so E3 is safe.",
      ["C2", "E2", "D3"],
    ],
    [
      "..... ..... .*.*. ...*.",
      "C3 is safe. This is the 1-1 pattern. The 1 at A2 needs 1 mine among A3 and B3, which it shares with the 1 at B2. That is all that the 1 at B2 needs, so C3 is safe.",
      ["A2", "B2"],
    ],
    [
      "...*. ..*.. *.... .....",
      "C3 is safe. You’ll need more than two numbers here. The reason has 5 steps. Press “Why?” to go through them.",
      ["B1", "A2", "B2"],
    ],
    [
      "..*.. ...*. ...*. .....",
      "D1 is safe. Count the mines. The board has 3 mines, and the numbers show where 2 of them are. The 2 at C3 needs the other 1. No mine is left over, so D1 is safe.",
      ["C1", "D2", "C3"],
    ],
    [
      "..*.* ...*. ...*. .....",
      "No cell is sure to be safe. The best guess is D1, with a 20% risk.",
      [],
    ],
  ])("on %s the reason is told and shown", async (board, words, basis) => {
    const { move, page } = await newGame({ board: board.split(" ") });
    await move("A1");
    for (const reply of [await move("hint"), await page()]) {
      expect(reply.said()).toBe(words);
      expect(idsOf(reply, "[data-hint]")).toEqual([words.match(/[A-E]\d/)[0]]);
      expect(idsOf(reply, "[data-basis]")).toEqual(basis);
    }
  });

  test("flags are not trusted, and a wrong one is pointed out", async () => {
    const { say } = await newGame({ board: BOARD });
    expect(await say("A1; f C3; hint"))
      .toMatch(/ C3 is safe\. .* Your flag on C3 is wrong\.$/);
  });

  test("a hint outlasts a question, but not the next move", async () => {
    const { move } = await newGame({ board: BOARD });
    const asked = await move("A1; hint; odds; status");
    expect(idsOf(asked, "[data-hint][data-odds]")).toEqual(["C3"]);
    expect((await move("f D1")).find("[data-hint]")).toBeNull();
  });
});

test("odds give every hidden cell its chance, in the markup and in its name", async () => {
  const { move } = await newGame({ board: COIN });
  const reply = await move("C1; f A2; odds");
  expect(
    reply.all("[data-odds]").map((c) => [c.id, c.getAttribute("data-odds")]),
  )
    .toEqual([["A1", "0.5000"], ["A2", "0.5000"]]);
  expect(attribute(reply, "#A1", "aria-label")).toBe("A1, hidden, 50% risk");
});

describe("the cause of a loss", () => {
  test("a provably safe cell is named, and shown on the board", async () => {
    const { move, page } = await newGame({ board: BOARD });
    await move("A1 B3");
    const html = await page();
    expect(text(html.find("#ending"))).toContain("C3 was provably safe.");
    expect(attribute(html, "#C3", "aria-label")).toBe("C3, hidden, was safe");
  });

  test("with no safe cell, the risk taken stands beside the best", async () => {
    const { say } = await newGame({ board: ["*....", "....*"] });
    expect(await say("A2 A1")).toBe(
      "A2: 1. Mine at A1. Game over. A1 was a guess, with a 33% risk. A guess was needed, and the safest, C1, had a 17% risk.",
    );
  });

  test("it is not asked of a game that was given up", async () => {
    const reply = await (await newGame({ board: BOARD })).move("A1; end");
    expect(text(reply.find("#ending"))).not.toContain("fault");
  });
});

describe("no-guess boards", () => {
  test("hints alone clear one, from a corner", async () => {
    const { move } = await newGame({ no_guess: "on" });
    let reply = await move("A1; hint");
    while (reply.gameStatus() === "playing") {
      expect(reply.said()).toContain("is safe");
      reply = await move(`${reply.find("[data-hint]").id}; hint`);
    }
    expect(reply.gameStatus()).toBe("won");
  });

  test("a win goes to a table of its own", async () => {
    const game = await newGame({ level: "ten", no_guess: "on" });
    await win(game);
    await game.enter("Ada");
    expect(await rows(game.me, "ten-no-guess")).toEqual(["Ada: 1.000 s"]);
    expect(await rows(game.me, "ten")).toEqual([]);
  });

  test("past the budget the move is refused in words, with two offers", async () => {
    const shape = { level: "custom", width: 2, height: 2, mines: 1 };
    const game = await newGame({ ...shape, no_guess: "on" });
    const refusal = /^We couldn’t find a no-guess board in time\.[^W]*$/;
    const reply = await game.move("B2 A2; status", { seen: 0 });
    expect([reply.said(), reply.seen()]).toEqual([
      expect.stringMatching(refusal),
      0,
    ]);
    expect(reply.all("#offer button").map(text))
      .toEqual(["Try again", "Play an ordinary board"]);

    const command = attribute(reply, "#offer button", "value");
    const page = await game.plain({ command });
    expect([command, page.gameStatus()]).toEqual(["open B2", "ready"]);
    expect(page.said()).toMatch(refusal);
    const ordinary = idOf(await press(game.me, page, "Play an ordinary"));
    expect((await game.me.move(ordinary, "B2")).state("B2")).toBe("1");
  });
});
