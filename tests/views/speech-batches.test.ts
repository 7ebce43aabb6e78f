// What is said for several moves at once, and for a post that comes again.
import { describe, expect, test } from "vitest";
import { cellName } from "../../engine/board/grid.ts";
import { ARCADE, BOARD, HTMX, ITEMS, newGame } from "../routes/support.ts";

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
