import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  clear,
  handle,
  idOf,
  ITEMS,
  lose,
  newGame,
  press,
  start,
  text,
} from "../support.ts";

describe("undo", () => {
  test("it takes back marks, floods and a loss, and passes over what changed nothing", async () => {
    const { move, page, say } = await newGame({ board: BOARD });
    const pictures = [];
    for (const command of ["q B1", "A1", "f D1", "B3"]) {
      pictures.push((await page()).picture());
      await move(`${command}; ${command === "A1" ? "A1; hint" : "status"}`);
    }
    for (const picture of pictures.toReversed()) {
      expect(await say("undo")).toBe("Took back the last move.");
      expect((await page()).picture()).toEqual(picture);
    }
    expect(await say("undo")).toBe("There’s nothing to undo.");
    expect((await page()).value("mines-left")).toBe(3);
  });

  test("a game won after an undone loss is replayed to its win", async () => {
    const game = await newGame({ board: BOARD });
    await game.move("A1 B3; undo; end; undo");
    expect((await game.page()).picture()[0]).toBe("001..");
    await clear(game);
    const at = (n) => game.me.get(`${game.path}/replay?move=${n}`);
    expect((await at(3)).state("B3")).toBe("hidden");
    expect((await at(99)).gameStatus()).toBe("won");
  });

  test("a running ranked game becomes practice, and its first cell a start", async () => {
    const { say, page } = await newGame();
    expect(await say("E5; undo")).toContain("This is now a practice game.");
    expect((await page()).said()).toBe("Start at E5.");
  });

  test("a ranked result stands, and play goes on in a practice copy", async () => {
    const game = await newGame();
    await game.move("E5");
    const before = (await game.page()).picture();
    const { mines } = await game.cells();
    const copy = await game.plain({ command: `${mines[0]}; undo` });
    expect(idOf(copy)).not.toBe(game.id);
    expect([copy.picture(), copy.gameStatus()]).toEqual([before, "playing"]);
    expect(text(copy.find("#unranks"))).toContain("not ranked");
    expect((await game.page()).gameStatus()).toBe("lost");

    const twice = [0, 1].map(() => game.move("undo", { key: "tab-1" }));
    const [first, second] = await Promise.all(twice);
    expect(first.location).toMatch(/^\/games\//);
    expect(second.location).toBe(first.location);
  });

  test("a plain Undo makes one copy for each showing of the page, and what follows it is played there", async () => {
    const game = await newGame();
    await lose(game);
    const undo = async (page) =>
      idOf(await press(game.me, page, "#ending [value=undo]"));
    const page = await game.page();
    game.clock.now += 1000;
    const copies = [
      await undo(page),
      await undo(page),
      await undo(await game.page()),
    ];
    expect(copies.map((id) => id === copies[0])).toEqual([true, true, false]);
    const { mines } = await game.cells();
    const copy = await game.plain({ command: `undo; flag ${mines[0]}` });
    expect(attribute(copy, `#${mines[0]}`, "data-state")).toBe("flag");
  });

  test("a ranked round has none, and a practice round gets its detector back", async () => {
    expect(await (await newGame(ARCADE)).say("E5; undo")).toContain(
      "can’t do that in this kind of game",
    );
    const { move, page } = await newGame({ ...ARCADE, board: ITEMS });
    await move("B1; d D3; undo");
    expect([(await page()).value("detectors"), (await page()).value("score")])
      .toEqual([1, 1]);
  });
});

describe("playing on", () => {
  test("anyone may, from any step, and never from the end itself", async () => {
    const game = await newGame({ board: BOARD });
    await game.move("A1; f D1; B3");
    const other = game.world.player();
    const from = (move) => other.submit("/games", { retry: game.id, move });
    expect((await from(0)).picture()[0]).toBe(".....");
    expect((await from(1)).picture()[0]).toBe("001..");
    const last = await from(99);
    expect([last.picture()[0], last.gameStatus()]).toEqual([
      "001F.",
      "playing",
    ]);
    expect((await other.move(idOf(last), "undo")).state("D1")).toBe("hidden");
    expect((await other.post("/games", { move: 1 })).status).toBe(400);
  });

  test("a game that runs cannot be played on, even by its player", async () => {
    const { me, id, move } = await newGame();
    await move("E5");
    expect((await me.post("/games", { retry: id, move: 1 })).status).toBe(404);
  });

  test("more moves than one stored value holds are carried over", async () => {
    const game = await newGame({ board: BOARD });
    for (let i = 0; i < 170; i++) await game.move("f" + " E4".repeat(200));
    await game.move("end");
    const id = await game.me.start({ retry: game.id, move: 34_000 });
    expect((await game.me.move(id, "undo")).state("E4")).toBe("hidden");
  });

  test("nothing that comes of today's daily board is shown to others", async () => {
    const world = await testApp();
    const [me, other] = [world.player(), world.player()];
    const daily = handle(world, me, idOf(await me.submit("/daily")));
    await daily.move((await daily.cells()).mines[0]);
    const made = [
      idOf(await daily.plain({ command: "undo" })),
      await me.start({ retry: daily.id, move: 1 }),
      await me.start({ drill: daily.id }),
    ];
    expect((await daily.page()).gameStatus()).toBe("lost");
    for (const id of made) {
      await me.move(id, "end");
      expect((await other.get(`/games/${id}`)).status).toBe(404);
      expect((await other.post("/games", { retry: id, move: 1 })).status).toBe(
        404,
      );
    }
    expect((await other.post("/games", { drill: daily.id })).status).toBe(404);
  });
});

describe("drills", () => {
  test("a needless loss is offered again, until its safe cell is found", async () => {
    const game = await newGame({ board: BOARD });
    const { me } = game;
    await game.move("A1; f C3 D1; B3");
    const learn = await me.get("/learn");
    expect(attribute(learn, "[data-idea=one-one]", "data-value")).toBe("1");
    const page = await press(me, learn, "[name=drill]");
    expect(page.picture()).toEqual(["001F.", "112..", ".....", "....."]);
    expect(page.said()).toContain("Can you find a cell that must be safe?");

    const drill = handle(game.world, me, idOf(page));
    expect(await drill.say("A3")).toMatch(/^A3 would be a guess/);
    expect(await drill.say("C3")).toContain("Drill solved.");
    expect((await drill.move("end")).find("#bbbv")).toBeNull();
    const after = await me.get("/learn");
    expect([after.find("[name=drill]"), after.all("[data-idea]").length])
      .toEqual([null, 1]);
    expect((await me.post("/games", { drill: game.id })).status).toBe(404);
  });

  test("a solved one is not offered as an unfinished game, unless it is paused", async () => {
    const game = await newGame({ board: BOARD });
    await game.move("A1; B3");
    const drill = await start(game.world, game.me, { drill: game.id });
    const isOffered = async () =>
      (await game.me.get("/")).text.includes(drill.id);
    await drill.move("q E4");
    expect(await isOffered()).toBe(true);
    expect(await drill.say("C3")).toContain("Drill solved.");
    expect(await isOffered()).toBe(false);
    await drill.move("pause");
    expect(await isOffered()).toBe(true);
  });

  test("one position counts once, however often it is lost", async () => {
    const game = await newGame({ board: BOARD });
    await game.move("A1; B3; undo; B3");
    await (await start(game.world, game.me, { retry: game.id })).move("A1; B3");
    const learn = await game.me.get("/learn");
    expect([
      learn.all("[name=drill]").length,
      attribute(learn, "[data-idea]", "data-value"),
    ]).toEqual([1, "1"]);
  });

  test("a loss on an untouched board leaves none", async () => {
    const { me, move } = await newGame({
      board: ["9x9:3,0,u800200300002100200818"],
    });
    expect((await move("A1")).gameStatus()).toBe("lost");
    expect((await me.get("/learn")).find("[name=drill]")).toBeNull();
  });

  test("a forced guess leaves none", async () => {
    const { me, move } = await newGame({ board: ["*..", "..."] });
    await move("C1 A1");
    expect((await me.get("/learn")).find("[name=drill], [data-idea]"))
      .toBeNull();
  });

  test("the newest twelve are kept, even of the largest board", async () => {
    const world = await testApp();
    const me = world.player();
    for (let i = 0; i < 13; i++) {
      const top = `*.*${".".repeat(i)}*`.padEnd(100, ".");
      const board = [top, ...Array(99).fill(".".repeat(100))];
      await (await start(world, me, { board })).move("CV100 A1");
    }
    const learn = await me.get("/learn");
    expect(learn.all("[name=drill]")).toHaveLength(12);
    const losses = learn.all("[data-idea]").map((idea) =>
      Number(idea.getAttribute("data-value"))
    );
    expect(losses.reduce((a, b) => a + b)).toBe(13);
  });
});

test("a board chosen by difficulty is practice, and the face deals another", async () => {
  const game = await newGame({ level: "ten", difficulty: "hard" });
  await lose(game);
  const page = await game.page();
  expect(text(page.find("h1"))).toBe("Ten · No-guess · Hard");
  expect(text(page.find("#unranks"))).toContain("not ranked");
  expect(text((await press(game.me, page, "#face")).find("h1"))).toBe(
    "Ten · No-guess · Hard",
  );
  expect(text((await game.me.get("/")).find("#any-key"))).not.toContain(
    "No-guess",
  );
});
