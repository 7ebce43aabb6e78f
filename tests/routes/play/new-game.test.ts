import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  entriesOf,
  HTMX,
  idOf,
  newGame,
  press,
  text,
  win,
} from "../support.ts";

const CUSTOM = { level: "custom", width: "5", height: "5" };
const shapeOf = (page) => {
  const picture = page.picture();
  return [picture[0].length, picture.length, page.value("mines-left")];
};

test("a plain post is sent on with 303, and htmx with a header", async () => {
  const me = (await testApp()).player();
  const replies = [await me.post("/games"), await me.post("/games", {}, HTMX)];
  expect(replies.map(({ status }) => status)).toEqual([303, 200]);
  expect(replies[0].headers.get("Location")).toMatch(/^\/games\/\w+$/);
  expect(replies[1].headers.get("HX-Redirect")).toMatch(/^\/games\/\w+$/);
});

test.each([
  [{}, [9, 9, 10]],
  [{ level: "ten", width: "x", mines: "" }, [10, 10, 10]],
  [{ mode: "classic", level: "intermediate" }, [16, 16, 40]],
  [{ level: "expert" }, [30, 16, 99]],
  [{ ...CUSTOM, width: "100", height: " ２", mines: "199" }, [100, 2, 199]],
  [{ level: "expert", board: BOARD }, [5, 4, 3]],
  [{ level: "custom", width: "0", board: BOARD }, [5, 4, 3]],
])("%j is a hidden, ready board of %j", async (fields, shape) => {
  const page = await (await newGame(fields)).page();
  expect(shapeOf(page)).toEqual(shape);
  expect([page.gameStatus(), page.value("clock")]).toEqual(["ready", 0]);
  expect(page.picture().join("")).toMatch(/^\.+$/);
});

test("5 × 5 with 17 mines deals at once", async () => {
  const game = await newGame({ ...CUSTOM, mines: "17" });
  expect((await game.move("C3")).state("C3")).toMatch(/^[1-8]$/);
  expect((await game.cells()).mines).toHaveLength(17);
});

test("5 × 5 with 25 is refused in words, and the form keeps what was typed", async () => {
  const { player, kv } = await testApp();
  const fields = { ...CUSTOM, mines: "25", no_guess: "on" };
  const page = await player().post("/games", fields);
  expect(page.status).toBe(400);
  expect(text(page.find("#mistake"))).toContain("from 1 to 24");
  expect(page.all(".sizes input").map((each) => each.value))
    .toEqual(["5", "5", "25"]);
  expect(attribute(page, "[name=deal] [selected]", "value")).toBe("no-guess");
  expect(attribute(page, "[autofocus]", "name")).toBe("mines");
  expect(await entriesOf(kv)).toEqual([]);
});

test.each([
  [{ ...CUSTOM, mines: "0" }, "Mines must"],
  [{ ...CUSTOM, mines: "" }, "Mines must"],
  [{ ...CUSTOM, mines: "2.5" }, "Mines must"],
  [{ ...CUSTOM, width: "1", mines: "1" }, "Width must"],
  [{ ...CUSTOM, height: "101", mines: "1" }, "Height must"],
  [{ level: "hard" }, "“level”"],
  [{ mode: "zen" }, "“mode”"],
  [{ chain: "yes" }, "“chain”"],
  [{ ...ARCADE, limit: "60" }, "“limit”"],
  [{ mode: "arcade" }, "Please enter a name."],
  [{ ...ARCADE, name: "  " }, "Please enter a name."],
  [{ ...ARCADE, name: "a".repeat(101) }, "at most 100 characters"],
  [{ ...ARCADE, name: "a\u202eb" }, "change the direction"],
])("%j gets 400 and the form again", async (fields, cause) => {
  const page = await (await testApp()).player().post("/games", fields);
  expect(page.status).toBe(400);
  expect(text(page.find("#mistake"))).toContain(cause);
  expect(page.find("form[action='/games']")).not.toBeNull();
});

describe("the welcome screen", () => {
  test("one press starts a game, at any level", async () => {
    const me = (await testApp()).player();
    const page = await me.get("/");
    expect(text(page.find("[autofocus]"))).toContain("Press any key to play");
    expect(shapeOf(await press(me, page, "#any-key"))).toEqual([9, 9, 10]);
    expect(shapeOf(await press(me, page, "[value=expert]")))
      .toEqual([30, 16, 99]);
  });

  test("it offers the unfinished game first, until that ends", async () => {
    const game = await newGame();
    await game.move("E5");
    await game.me.start({ level: "ten" });
    const offered = async () =>
      attribute(await game.me.get("/"), "#any-key", "href");
    expect(await offered()).toBe(game.path);
    await game.move("end");
    expect(await offered()).not.toBe(game.path);
  });

  test("the custom form starts a game as it stands", async () => {
    const me = (await testApp()).player();
    const page = await press(me, await me.get("/new"), "#custom button");
    expect(page.gameStatus()).toBe("ready");
  });
});

describe("the face", () => {
  test.each([
    [{ level: "ten", no_guess: "on" }],
    [{ ...CUSTOM, mines: "4", chain: "on" }],
    [{ ...ARCADE, limit: "none" }],
  ])("it starts a new game like %j", async (fields) => {
    const { me, id, page, stored } = await newGame(fields);
    const next = idOf(await press(me, await page(), "#face"));
    expect(next).not.toBe(id);
    expect((await stored.game(next)).game.options)
      .toEqual((await stored.game(id)).game.options);
  });

  test("until its first move, that game offers the way back", async () => {
    const { me, path, page, move } = await newGame();
    await move("E5");
    const next = await press(me, await page(), "#face");
    expect(attribute(next, "#offer a", "href")).toBe(path);
    expect((await press(me, next, "#E5")).find("#offer a")).toBeNull();
  });

  test("it is calm, then cool on a win and dead on a loss", async () => {
    const [won, lost] = [await newGame(), await newGame({ board: BOARD })];
    const replies = [await won.page(), await win(won), await lost.move("D1")];
    expect(replies.map((each) => attribute(each, "#face", "data-mood")))
      .toEqual(["calm", "cool", "dead"]);
  });
});
