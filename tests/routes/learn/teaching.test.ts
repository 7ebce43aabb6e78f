import { describe, expect, test } from "vitest";
import { cellName } from "../../../engine/board/grid.ts";
import { openCells, tangled } from "../../engine/solver/positions.ts";
import { en } from "../../../views/words/en.ts";
import {
  attribute,
  BOARD,
  CHINESE,
  englishIn,
  idsOf,
  newGame,
  press,
  swapInto,
  text,
  visibleParts,
} from "../support.ts";

const faultIn = (reply) => text(reply.find("#fault"));
const WIDER = ["...*.", "..*..", "*....", "....."];

describe("what is said is true", () => {
  test("a mine that would leave too few is not said to leave too many", async () => {
    const { say } = await newGame({
      board: "***.. *.... ..*.. ..... .....".split(" "),
    });
    await say("open E5 A3 B3 C2 D1 D2");
    expect(await say("hint")).toBe(
      "B2 is safe. Count the mines. The board has 5 mines, and the numbers show where 2 of them are. Suppose that B2 is a mine. Then the mines still to find would number at most 2, but 3 are left. That’s impossible, so B2 is safe.",
    );
  });

  test("the start cell is hinted, has no risk, and was safe", async () => {
    const { move, page } = await newGame({
      board: "9x9:3,0,u800200300002100200818",
    });
    expect(idsOf(await move("nudge"), "[data-basis]")).toEqual(["D1"]);
    const reply = await move("hint; odds");
    expect(idsOf(reply, "[data-hint]")).toEqual(["D1"]);
    expect(attribute(reply, "#D1", "data-odds")).toBe("0.0000");
    await move("A1");
    expect(faultIn(await page()))
      .toMatch(
        /clue\. D1 was provably safe\..*D1 is this board’s starting cell/,
      );
  });

  test("a chain of chords that trusts an unproven flag is a guess", async () => {
    const board = "10x10:4,4,u0000022200601800000081004";
    const { move, me, path } = await newGame({ board, chain: "on" });
    await move("E5; flag C3 G3 A4 B5 C5 B6 C6 A9 H9 H10; chord B9");
    await move("end");
    expect((await me.get(`${path}/replay?move=12`)).text).toContain(
      "was a guess",
    );
  });

  test.each([
    [0.08, "an 8%"],
    [0.11, "an 11%"],
    [0.18, "an 18%"],
    [0.85, "an 85%"],
    [0.01, "a 1%"],
    [0.12, "a 12%"],
  ])(
    "a risk of %s is %s risk",
    (risk, words) =>
      expect(en.solver.guess("A1", risk)).toContain(`with ${words} risk`),
  );
});

describe("a hint that can be followed", () => {
  test("a nudge shows where to look and no more, and makes the game practice", async () => {
    const { move, page } = await newGame({ board: BOARD });
    await move("A1");
    for (const reply of [await move("nudge"), await page()]) {
      expect(reply.said()).toBe(
        "Look at the numbers at A2 and B2. This is the 1-1 pattern.",
      );
      expect(idsOf(reply, "[data-basis]")).toEqual(["A2", "B2"]);
      expect(idsOf(reply, "[data-hint], [data-ring], [data-shared]")).toEqual(
        [],
      );
    }
    const hinted = await move("hint");
    expect(idsOf(hinted, "[data-shared]")).toEqual(["A3", "B3"]);
    expect(attribute(hinted, "#offer a", "href")).toBe("/learn#one-one");
    const ranked = await newGame();
    expect(await ranked.say("E5; nudge")).toContain(
      "This is now a practice game.",
    );
  });

  test("a longer pattern is pointed out whole", async () => {
    const { move } = await newGame({ board: ["*.*", "...", "..."] });
    expect((await move("A3; nudge")).said()).toContain(
      "Look at the numbers at A2, B2, and C2. This is the 1-2-1 pattern.",
    );
  });

  test("a mine with its flag is not proven again", async () => {
    const { say } = await newGame({
      board: "..... ..... ..**. .*.*.".split(" "),
    });
    await say("A1; f D3");
    expect(await say("hint")).toBe(
      "E3 is safe. The 1 at E2 already touches the mine at D3, so E3 is safe.",
    );
  });

  test("a long reason comes a step at a time, by a plain button too", async () => {
    const { me, plain } = await newGame({ board: WIDER });
    let page = await plain({ command: "A1; hint" });
    const said = [];
    for (let i = 0; i < 6; i++) {
      page = await press(me, page, "#hint");
      said.push(page.said());
      expect(idsOf(page, "[data-hint], [autofocus]")).toEqual(["C3", "hint"]);
    }
    expect(said[0]).toBe("Step 1 of 5. Suppose that C3 is a mine.");
    expect(said[4]).toBe("Step 5 of 5. That’s impossible, so C3 is safe.");
    expect(said[5]).toBe(said[0]);
  });

  test("the odds of the inner cells stand once", async () => {
    const { move } = await newGame({ board: ["*....", "....*"] });
    const reply = await move("A2; odds");
    expect(reply.all("[data-odds='0.1667']").map(text)).toEqual([
      "17",
      "#",
      "#",
      "#",
      "#",
      "#",
    ]);
    expect(reply.said()).toContain(
      "The 6 cells that no number touches have a 17% risk each, shown at C1.",
    );
  });

  test("the changes that are sent make the page that a reload would", async () => {
    const { move, page } = await newGame({ board: WIDER });
    const shown = await page();
    for (
      const command of [
        "A1",
        "nudge",
        "hint",
        "why",
        "f C2",
        "A3",
        "undo; D1",
        "undo",
        "undo",
      ]
    ) {
      swapInto(shown, await move(command, { seen: shown.seen() }));
      expect(visibleParts(shown), command).toEqual(visibleParts(await page()));
    }
  });

  test("none of it is left in English", async () => {
    const { move } = await newGame({ board: WIDER }, CHINESE);
    for (
      const command of [
        "A1; 点拨",
        "提示",
        ...Array(5).fill("为什么"),
        "A3",
        "撤销",
      ]
    ) {
      expect(englishIn(await move(command))).toEqual([]);
    }
  });
});

describe("the cause of a loss", () => {
  const faultAfter = async (board, commands) => {
    const { move, page } = await newGame({ board: board.split(" ") });
    const told = faultIn(await move(commands));
    expect(faultIn(await page())).toBe(told);
    return told;
  };

  test("avoidable, with the reasons for the mine and for the safe cell", async () => {
    expect(await faultAfter("..... ..... ..**. .*.*.", "A1 D3")).toMatch(
      /^The numbers held a clue\. D3 had to be a mine\. E3 was provably safe\..*D3 are mines\..*so E3 is safe\./,
    );
  });

  test("unlucky, where a guess was forced", async () => {
    expect(await faultAfter("*.. ...", "C1 A1")).toMatch(
      /Bad luck\. No cell was sure to be safe/,
    );
  });

  test("the reason does not lean on what the fatal chord opened", async () => {
    expect(await faultAfter(BOARD.join(" "), "A1; f A3; c B2")).toMatch(
      /The flag on A3 was wrong.* C3 was provably safe\. Why\?This is the 1-1 pattern/,
    );
  });

  test("a position too tangled to judge is called so", async () => {
    const position = tangled(40);
    const { move } = await newGame({ board: position.rows });
    const names = openCells(position).map((cell) => cellName(position, cell));
    while (names.length > 0) await move(names.splice(0, 200).join(" "));
    const reply = await move(
      cellName(position, position.rows.join("").indexOf("*")),
    );
    expect(reply.said()).toContain(
      "too complex to tell whether that move was a guess",
    );
    expect(text(reply.find("#fault[data-verdict=unknown]")))
      .toContain("too complex to tell whether that move was a guess");
  });
});
