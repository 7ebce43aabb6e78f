import { expect, test } from "vitest";
import {
  attribute,
  BOARD,
  entered,
  handle,
  idOf,
  newGame,
  press,
  start,
  text,
  win,
} from "../support.ts";

const actionsOn = (page) =>
  page.all("#ending > .actions :is(a, button)").map(text);

test("a win has one main button and two more, and its figures are folded", async () => {
  const page = await win(await newGame());
  expect(actionsOn(page)).toEqual(["New game", "Replay", "Challenge a friend"]);
  expect(page.all("#ending .primary").map(text)).toEqual(["New game"]);
  for (const folded of ["#bbbv", "#copy", "[download]"]) {
    expect(page.find(`#ending details:not([open]) ${folded}`), folded).not
      .toBeNull();
  }
});

test("an avoidable loss can be practised, even after its drill was solved", async () => {
  const { world, me, move, page, id } = await newGame({ board: BOARD });
  expect(actionsOn(await move("A1; B3")))
    .toEqual(["New game", "Practise this position", "Replay"]);
  for (let time = 0; time < 2; time++) {
    const drill = await press(me, await page(), "#practise");
    expect(drill.said()).toContain("You hit a mine at B3.");
    expect(await handle(world, me, idOf(drill)).say("C3")).toContain(
      "Drill solved.",
    );
  }
  const stranger = await world.player().post("/games", {
    drill: id,
    again: "on",
  });
  expect(stranger.status).toBe(404);
});

test("a loss on the first cell leaves nothing to practise", async () => {
  const { move } = await newGame({ board: BOARD });
  expect(actionsOn(await move("B3"))).toEqual(["New game", "Replay", "Undo"]);
});

test("a name is remembered, unless its player has said otherwise", async () => {
  const first = await newGame();
  const { world, me } = first;
  await press(me, await win(first, 9000), "#naming button", { name: "Ada" });
  expect((await win(await start(world, me), 8000)).find("#naming")).toBeNull();
  await me.post("/settings", { auto_enter: "off" });
  const asked = await win(await start(world, me), 7000);
  expect(asked.find("#naming [name=auto_enter]").hasAttribute("checked")).toBe(
    false,
  );
});

test("a custom game leads to the form for its size, until it begins", async () => {
  const game = await newGame({
    level: "custom",
    width: 9,
    height: 9,
    mines: 30,
    grid: "hex",
    fair: "on",
  });
  const [path, id] = (await game.page()).find("#resize").getAttribute("href")
    .split("#");
  const chosen = (await game.me.get(path)).all(`#${id} option[selected]`);
  expect(chosen.map((option) => text(option))).toEqual([
    "Hexagons",
    "Fair guesses",
  ]);
  await game.move("E5");
  expect((await game.page()).find("#resize")).toBeNull();
});

test("Beginner explains the rules while it runs, and Expert does not", async () => {
  const game = await newGame();
  expect(text((await game.page()).find("#tip"))).toMatch(
    /^A number counts the mines/,
  );
  expect((await win(game)).find("#tip")).toBeNull();
  expect((await (await newGame({ level: "expert" })).page()).find("#tip"))
    .toBeNull();
});

test("the level tabs keep a chosen difficulty", async () => {
  const page = await (await newGame({ difficulty: "easy" })).page();
  expect(
    page.all("#levels [name=difficulty]").map((field) =>
      field.getAttribute("value")
    ),
  )
    .toEqual(Array(5).fill("easy"));
  expect(attribute(page, "#levels [name=no_guess]", "value")).toBe("on");
});

test("a replay names its player before the first move", async () => {
  const { world, me } = await newGame();
  const { path } = await entered(world, me, "Ada", 5000);
  for (const visitor of [me, world.player()]) {
    const page = await visitor.get(`${path}/replay`);
    expect(text(page.find("h1"))).toBe("Replay · Ada · Beginner");
    expect(attribute(page, "[property='og:title']", "content"))
      .toBe("Replay · Ada · Beginner");
  }
});
