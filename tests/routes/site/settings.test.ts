import { describe, expect, test } from "vitest";
import { clashIn, KEY_PRESETS } from "../../../views/parts/keys.ts";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  entriesOf,
  idOf,
  newGame,
  press,
  rows,
  start,
  text,
  win,
} from "../support.ts";

const SAVE = "form[action='/settings'] button";
const ticked = (page) => page.all("[checked]").map(({ name }) => name);

test("the form, saved as it stands, changes nothing", async () => {
  const me = (await testApp()).player();
  const page = await press(me, await me.get("/settings"), SAVE);
  expect(text(page.find("title"))).toMatch(/^Settings saved\./);
  expect(ticked(page)).toEqual([
    "question_marks",
    "one_click_chords",
    "clock",
    "coordinates",
    "vibrate",
  ]);
  expect(me.cookies.has("settings")).toBe(false);
});

test("a box left out of the whole form is off, and a partial post keeps the rest", async () => {
  const me = (await testApp()).player();
  await me.post("/settings", { whole: "on", clock: "on", no_guess: "on" });
  const page = await me.submit("/settings", { chain: "on", width: "" });
  expect(ticked(page)).toEqual(["no_guess", "chain", "clock"]);
});

test("level, size, chain chords and no-guess make the one-press game", async () => {
  const { player, stored } = await testApp();
  const me = player();
  const size = { level: "custom", width: 12, height: 7, mines: 9 };
  await me.post("/settings", { ...size, chain: "on", no_guess: "on" });
  const id = idOf(await press(me, await me.get("/"), "#any-key"));
  expect((await stored.game(id)).game.options)
    .toMatchObject({ ...size, chain: true, source: { deal: "no-guess" } });
});

test("the other settings reach a running game, and only their player's", async () => {
  const { me, player, plain } = await newGame({ board: BOARD });
  await me.post("/settings", {
    whole: "on",
    theme: "dark",
    cell_size: "large",
  });
  await plain({ cell: "D1", tool: "flag" });
  const page = await plain({ cell: "D1", tool: "flag" });
  expect(page.state("D1")).toBe("hidden");
  expect(attribute(page, "html[data-theme=dark]", "data-cell-size")).toBe(
    "large",
  );
  expect(attribute(page, "#game", "data-clock")).toBe("off");
  expect(JSON.parse(attribute(page, "#game", "data-script")))
    .toMatchObject({ oneClickChords: false, questionMarks: false });
  expect(attribute(await player().get("/"), "html", "data-theme")).toBe(
    "system",
  );
});

test.each([
  [{ width: "5", height: "5", mines: "25" }, "mines"],
  [{ level: "hard" }, "level"],
  [{ width: "", height: "", mines: "" }, "width"],
  [{ cell_size: "65" }, "cell_size"],
  [{ long_press: "100" }, "long_press"],
  [{ key_flag: "ф" }, "key_flag"],
  [{ key_flag: "h" }, "key_flag"],
  [{ keys: "vim", key_odds: "j" }, "key_odds"],
])(
  "%j is refused, and nothing is kept but in the form",
  async (fields, field) => {
    const me = (await testApp()).player();
    const page = await me.post("/settings", { ...fields, theme: "dark" });
    expect([page.status, attribute(page, "[autofocus]", "name")]).toEqual([
      400,
      field,
    ]);
    expect(attribute(page, "[name=theme] [selected]", "value")).toBe("dark");
    expect(me.cookies.has("settings")).toBe(false);
  },
);

test.each([
  "{",
  "null",
  '{"theme":"x"}',
  '{"width":2,"height":2,"level":"custom"}',
])(
  "a settings cookie of %s leaves the game one press away",
  async (cookie) => {
    const me = (await testApp()).player();
    me.cookies.set("settings", encodeURIComponent(cookie));
    const page = await press(me, await me.get("/"), "#any-key");
    expect(page.gameStatus()).toBe("ready");
  },
);

test("a cookie of the last release keeps its meaning", async () => {
  const me = (await testApp()).player();
  const kept = {
    level: "expert",
    cell_size: "small",
    theme: "dark",
    clock: false,
  };
  me.cookies.set("settings", encodeURIComponent(JSON.stringify(kept)));
  await press(me, await me.get("/settings"), SAVE);
  expect(JSON.parse(decodeURIComponent(me.cookies.get("settings")))).toEqual(
    kept,
  );
});

test("no preset gives a key to two actions", () => {
  expect(Object.values(KEY_PRESETS).filter(clashIn)).toEqual([]);
});

describe("erasing", () => {
  test("it needs the box ticked", async () => {
    const { me, page } = await newGame();
    const reply = await me.post("/erase");
    expect([reply.status, attribute(reply, "[autofocus]", "name")])
      .toEqual([400, "confirm"]);
    expect((await page()).status).toBe(200);
  });

  test("it removes all of a player's data, and nobody else's", async () => {
    const other = await newGame({ ...ARCADE, name: "Grace" });
    await win(other);
    const { world, kv } = other;
    const before = await entriesOf(kv);
    const me = world.player();
    const game = await start(world, me);
    await win(game);
    await game.enter("Ada");
    await win(await start(world, me, ARCADE));
    await (await start(world, me, ARCADE)).move("f A1; u A1; ".repeat(100));
    await me.post("/settings", { theme: "dark" });
    const token = me.cookies.get("player");

    const page = await me.submit("/erase", { confirm: "on" });
    expect(text(page.find("#done"))).toBe("Your data is erased.");
    expect(await entriesOf(kv)).toEqual(before);
    expect(await rows(me, "arcade")).toEqual(["Grace: 71"]);
    expect([...me.cookies.keys()]).toEqual(["player"]);
    expect(me.cookies.get("player")).not.toBe(token);
  });
});
