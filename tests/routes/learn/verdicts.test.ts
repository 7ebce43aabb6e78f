import { expect, test } from "vitest";
import {
  attribute,
  BOARD,
  CHINESE,
  englishIn,
  newGame,
  text,
} from "../support.ts";

const CORNERS = ["*...", "....", "....", "...*"];

const LOSSES = {
  "wrong-flag": {
    board: CORNERS,
    moves: "B2; flag B1; chord B2",
    says:
      "The flag on B1 was wrong, so the chord on B2 opened a mine. That chord had an 88% risk.",
    rings: ["B1 misled"],
  },
  avoidable: {
    board: BOARD,
    moves: "A1 B3",
    says: "C3 was provably safe.",
    rings: ["C3 wasSafe"],
  },
  "poor-guess": {
    board: ["*....", "....*"],
    moves: "A2 A1",
    says:
      "A1 was a guess, with a 33% risk. A guess was needed, and the safest, C1, had a 17% risk.",
    rings: ["C1 betterGuess"],
  },
  unlucky: {
    board: ["*.", ".."],
    moves: "B2 A1",
    says:
      "No cell was sure to be safe, and this was a good guess: its risk was 33%, as low as any.",
    rings: [],
  },
};

const ringsOn = (page) =>
  page.all("[data-ring]").map((c) => `${c.id} ${c.getAttribute("data-ring")}`);

test.each(Object.entries(LOSSES))(
  "a loss that was %s says so, at once and after a reload",
  async (verdict, { board, moves, says, rings }) => {
    const { move, page, me, path } = await newGame({ board });
    for (const shown of [await move(moves), await page()]) {
      expect(attribute(shown, "#fault", "data-verdict")).toBe(verdict);
      expect(text(shown.find("#fault"))).toContain(says);
      expect(shown.said()).toContain(says);
      expect(ringsOn(shown)).toEqual(rings);
    }
    expect((await me.get(`${path}/replay?move=9`)).said()).toContain(says);
    expect(englishIn(await me.get(path, CHINESE))).toEqual([]);
  },
);

test("in a chain of chords, the flag that misled is the one beside the mine", async () => {
  const board = ["*....", "....*", ".....", "*...*"];
  const { say } = await newGame({ board, chain: "on" });
  await say("A2; flag A1 E1; B2; flag B4");
  expect(await say("chord B2")).toMatch(
    /The flag on (B4|E1) was wrong, so the chord on (?!B2)\w+ opened a mine\./,
  );
});

test("a provable mine where no cell was safe is avoidable, without a contradiction", async () => {
  const { move } = await newGame({ board: ["*..*", "**..", ".*.."] });
  const reply = await move("A3 A2");
  expect(attribute(reply, "#fault", "data-verdict")).toBe("avoidable");
  expect(reply.said()).toContain("A2 had to be a mine.");
  expect(reply.said()).not.toContain("100%");
});

test("Why? tells no step twice", async () => {
  const { move } = await newGame({
    board: [".....", ".....", "..**.", ".*.*."],
  });
  const steps = (await move("A1 D3")).all("#fault li").map(text);
  expect(steps.length).toBeGreaterThan(1);
  expect(steps).toEqual([...new Set(steps)]);
});

test("the review gives a chord's whole risk", async () => {
  const { move, me, path } = await newGame({ board: CORNERS });
  await move("B2; flag A1; chord B2; end");
  const guesses = (await me.get(`${path}/replay`)).all("[data-guess]");
  expect(text(guesses.at(-1))).toMatch(/The chord .* with an 88% risk\./);
});

test("cells that touch no number are each marked when all are safe", async () => {
  const { move } = await newGame({ board: ["*...", "...."] });
  const reply = await move("A2; odds");
  expect(reply.all("[data-inner]")).toEqual([]);
  expect(["C1", "D1", "C2", "D2"].map((cell) => text(reply.find(`#${cell}`))))
    .toEqual(["0", "0", "0", "0"]);
  expect(reply.said()).toContain(
    "4 cells that no number touches are all safe.",
  );
});

test("the key names the colours that are on the board, and no others", async () => {
  const keyAfter = async (board, moves) => {
    const { move } = await newGame({ board });
    return (await move(moves)).all("[data-colour]")
      .map((each) => each.getAttribute("data-label"));
  };
  expect(await keyAfter(BOARD, "A1 B3"))
    .toEqual(["Mine hit", "Safe move", "Clues", "Counted cells"]);
  expect(await keyAfter(["*....", "....*"], "A2 A1"))
    .toEqual(["Mine hit", "Safest guess"]);
  expect(await keyAfter(["*.", ".."], "B2 A1")).toEqual([]);
});
