import { describe, expect, test } from "vitest";
import {
  ARCADE,
  BOARD,
  CHINESE,
  ITEMS,
  newGame,
  PAIR,
  start,
  text,
  win,
} from "../routes/support.ts";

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
