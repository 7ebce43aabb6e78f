import { describe, expect, test } from "vitest";
import { ORIGIN } from "../../support/app.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  figures,
  handle,
  idOf,
  lose,
  newGame,
  PAIR,
  press,
  rows,
  start,
  text,
  win,
} from "../support.ts";

describe("the end screen", () => {
  test("it counts every click, wasted ones too, but no question", async () => {
    const { move, clock, path } = await newGame({ board: PAIR });
    expect((await move("A3 A3; f A1; status; pause; resume")).find("#bbbv"))
      .toBeNull();
    await move("c B2");
    clock.now += 4000;
    const reply = await move("c A2");
    expect(figures(reply, "#ending")).toEqual({
      Time: "4.000 s",
      "3BV": "2",
      "3BV/s": "0.50",
      Clicks: "5",
      Efficiency: "40%",
    });
    expect(reply.value("bbbv")).toBe(2);
    expect(attribute(reply, "#ending", "data-result")).toBe("won");
    const ids = ["duration", "left-clicks", "right-clicks", "chords", "zini"];
    expect(ids.map(reply.value)).toEqual([4000, 2, 1, 2, 2]);
    expect(attribute(reply, ".share input", "value")).toBe(ORIGIN + path);
  });

  test("a loss is measured by the 3BV solved, with a dash at 0 ms", async () => {
    const reply = await (await newGame({ board: PAIR })).move("A3 A1");
    expect(figures(reply, "#ending"))
      .toMatchObject({ "3BV": "1 / 2", "3BV/s": "–", Efficiency: "50%" });
  });

  test("the figures count the moves of a post that seals a chunk", async () => {
    const { move, page, poll } = await newGame({ board: PAIR });
    const reply = await move("f A1; u A1;".repeat(90) + "A1");
    for (const each of [reply, await page(), await poll(0)]) {
      expect(each.value("right-clicks")).toBe(180);
    }
  });

  test("only a better time is a personal best", async () => {
    const { world, me } = await newGame();
    const bests = [];
    for (const ms of [5000, 6000, 5000, 4999]) {
      const reply = await win(await start(world, me), ms);
      bests.push(reply.text.includes("A personal best!"));
    }
    expect(bests).toEqual([true, false, false, true]);
  });
});

describe("retry", () => {
  test("it is the same board as practice, and says where the game began", async () => {
    const game = await newGame();
    await game.move("f D5; D5 E5; end");
    const page = await press(game.me, await game.page(), "Retry this board");
    expect([page.gameStatus(), page.said()]).toEqual(["ready", "Start at E5."]);
    const again = handle(game.world, game.me, idOf(page));
    expect(await again.cells()).toEqual(await game.cells());
    expect((await win(again)).find("#naming")).toBeNull();
  });

  test("another player retries a round under no name but their own", async () => {
    const game = await newGame(ARCADE);
    await lose(game);
    const stranger = game.player();
    const again = await start(game.world, stranger, { retry: game.id });
    expect(await again.cells()).toEqual(await game.cells());
    expect(figures(await again.page(), ".information").Name).toBe("Player");
    await win(again);
    expect(await rows(stranger, "arcade")).toEqual(["Ada: 1"]);
  });

  test("the name that stands in for none is not kept as the player's", async () => {
    const game = await newGame(ARCADE);
    await lose(game);
    const stranger = game.player();
    await stranger.start({ retry: game.id });
    expect(
      attribute(await stranger.get("/new?mode=arcade"), "[name=name]", "value"),
    ).toBe("");
  });
});

test("Quit leads to the last results, practice too, and the way back", async () => {
  const game = await newGame({ board: BOARD });
  await game.move("D1");
  const round = await start(game.world, game.me, ARCADE);
  await round.move("E5");
  game.clock.now += 70_000;
  const quit = (await game.page()).all("nav a").find((a) => text(a) === "Quit");
  const page = await game.me.get(quit.href);
  expect(page.all("tbody td:first-of-type").map(text))
    .toEqual(["Lost, 1 point", "Lost"]);
  expect(attribute(page, "main a", "href")).toBe(round.path);
});
