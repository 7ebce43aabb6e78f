import { describe, expect, test } from "vitest";
import { packMoves, unpackMoves } from "../../../store/games/packing.ts";
import { attribute, BOARD, CHINESE, newGame, press, text } from "../support.ts";

const buttonsOn = (page) => page.all("#controls button").map(text);

describe("the help button", () => {
  test("goes from a nudge to the hint to its reason, and a move starts it over", async () => {
    const { me, plain } = await newGame({ board: BOARD });
    let page = await plain({ command: "A1" });
    const steps = [];
    for (let i = 0; i < 3; i++) {
      const label = text(page.find("#hint"));
      page = await press(me, page, "#hint");
      steps.push(`${label}: ${page.said()}`);
    }
    expect(steps).toEqual([
      expect.stringMatching(/^Stuck\?: Look at /),
      expect.stringMatching(/^Hint: C3 is safe\./),
      expect.stringMatching(/^Why\?: Step 1 of /),
    ]);
    expect(text(page.find("#hint"))).toBe("Next step");
    expect(text((await plain({ command: "C3" })).find("#hint"))).toBe("Stuck?");
  });

  test.each(["#hint", "#odds", "#pause", "#undo"])(
    "in a ranked game, plain %s warns first and acts at the second press",
    async (button) => {
      const { me, plain } = await newGame({ level: "expert" });
      const playing = await plain({ command: "E5" });
      expect(playing.find("#unranks")).toBeNull();
      const warned = await press(me, playing, button);
      expect(warned.said()).toContain("ends the ranked game as a loss");
      expect(warned.seen()).toBe(playing.seen());
      expect((await press(me, warned, button)).said())
        .toContain("This is now a practice game.");
    },
  );

  test("is a lesson's only button, but for the odds in the one on guessing", async () => {
    const buttonsIn = async (lesson) =>
      buttonsOn(await (await newGame({ lesson })).page());
    expect(await buttonsIn("one-one")).toEqual(["Stuck?"]);
    expect(await buttonsIn("guess")).toEqual(["Stuck?", "Odds"]);
  });
});

describe("the odds", () => {
  test("stay on from move to move, until they are turned off", async () => {
    const { me, move, page, say } = await newGame({ board: BOARD });
    await move("A1; odds");
    const moved = await move("C3");
    // Six layouts are left, and five of them have a mine at B3.
    expect(attribute(moved, "#B3", "data-odds")).toBe("0.8333");
    expect(attribute(moved, "#odds", "aria-pressed")).toBe("true");
    const off = await press(me, await page(), "#odds");
    expect(off.said()).toBe("Odds hidden.");
    expect(off.find("[data-odds]")).toBeNull();
    expect(await say("Odds OFF")).toBe("The odds are already off.");
  });

  test("are hidden during a pause and after the end", async () => {
    const { move } = await newGame({ board: BOARD });
    const shown = [];
    for (const command of ["A1; odds on", "pause", "resume", "end"]) {
      shown.push((await move(command)).find("[data-odds]") !== null);
    }
    expect(shown).toEqual([true, false, true, false]);
  });

  test("are turned off in Chinese too", async () => {
    const { say } = await newGame({ board: BOARD }, CHINESE);
    await say("A1; 概率");
    expect(await say("关闭概率")).toBe("已隐藏概率。");
  });

  test("a replay tells each move that was made under them", async () => {
    const { me, move, path } = await newGame({ board: BOARD });
    await move("A1; odds; f B3; odds off; end");
    const said = async (step) =>
      (await me.get(`${path}/replay?move=${step}`)).said();
    expect(await said(3)).toContain("Flagged B3.");
    expect(await said(4)).toContain("Odds hidden.");
  });

  test("turning them off is stored beside the released code for odds", () => {
    const moves = ["odds", "odds off"].map((verb) => ({
      move: { verb },
      elapsedMs: 0,
    }));
    expect(packMoves(moves, 0)).toEqual([10, 0, 26, 0]);
    expect(unpackMoves([10, 0, 26, 0], 4)).toEqual(moves);
  });
});
