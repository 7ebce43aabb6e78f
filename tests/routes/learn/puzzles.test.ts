import { describe, expect, test } from "vitest";
import { cellName, neighbours } from "../../../engine/board/grid.ts";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  BOARD,
  CHINESE,
  englishIn,
  idOf,
  newGame,
  press,
  start,
  text,
} from "../support.ts";

/** A puzzle, with a cell of each kind as the operator can see them. */
async function puzzle(world, me, request = "next") {
  const game = await start(world, me, { puzzle: request });
  const stored = (await world.stored.game(game.id)).game;
  const { options, covers, field, variantState: answers } = stored;
  const hidden = [...covers.keys()].filter((cell) => covers[cell] === "hidden");
  const name = (cell) => cell === undefined ? cell : cellName(options, cell);
  return {
    ...game,
    idea: options.source.puzzle.idea,
    answer: name(answers[0]),
    mine: name(hidden.find((cell) => field.mined[cell])),
    lucky: name(
      hidden.find((cell) => !field.mined[cell] && !answers.includes(cell)),
    ),
  };
}

async function newPuzzle(request?, headers?) {
  const world = await testApp();
  return puzzle(world, world.player(headers), request);
}

const ratingOf = async (me) => (await me.get("/learn")).value("rating");

describe("a puzzle", () => {
  test("is won by a provably safe cell, which raises the rating", async () => {
    const game = await newPuzzle();
    const page = await game.page();
    expect(page.value("rating")).toBe(800);
    expect(page.said()).toContain("Open a cell that must be safe.");
    const reply = await game.move(game.answer);
    expect(reply.gameStatus()).toBe("won");
    expect(reply.value("rating")).toBeGreaterThan(800);
    expect(await ratingOf(game.me)).toBe(reply.value("rating"));
    expect(idOf(await press(game.me, reply, "#next-puzzle"))).not.toBe(game.id);
  });

  test.each(["lucky", "mine"])(
    "is lost by a %s cell, and shows the proof",
    async (kind) => {
      const game = await newPuzzle();
      for (const reply of [await game.move(game[kind]), await game.page()]) {
        expect(reply.gameStatus()).toBe("lost");
        expect(reply.value("rating")).toBeLessThan(800);
        expect(reply.all("#proof[open] li").length).toBeGreaterThan(0);
        const ringed = reply.find("[data-ring=wasSafe]").id;
        expect(text(reply.find("#fault"))).toContain(`${ringed} must be safe.`);
      }
    },
  );

  test("is lost by a chord that opens an unproven cell beside a safe one", async () => {
    const world = await testApp();
    const game = await start(world, world.player(), { puzzle: "one-one" });
    const { options, covers, field, variantState: answers } =
      (await world.stored.game(game.id)).game;
    const around = (cell) =>
      neighbours(options, cell).filter((each) => covers[each] === "hidden");
    const number = covers.findIndex((cover, cell) =>
      cover === "open" && around(cell).some((each) => answers.includes(each)) &&
      around(cell).some((each) => !field.mined[each] && !answers.includes(each))
    );
    const flags = around(number).filter((cell) => field.mined[cell])
      .map((cell) => cellName(options, cell));
    const reply = await game.move(
      `f ${flags.join(" ")}; c ${cellName(options, number)}`,
    );
    expect(reply.gameStatus()).toBe("lost");
    expect(reply.said()).toContain("that was a guess");
  });

  test("gives no help, and cannot be undone, retried or started as a mode", async () => {
    const game = await newPuzzle();
    const { me, id } = game;
    for (const command of ["hint", "odds", "nudge", "pause"]) {
      expect(await game.say(command)).toContain("Puzzles have no hints");
    }
    expect((await me.get(`${game.path}/board.txt`)).status).toBe(404);
    expect((await me.post("/games", { retry: id })).status).toBe(404);
    await game.move(game.mine);
    expect((await game.plain({ command: "undo" })).gameStatus()).toBe("lost");
    expect((await me.post("/games", { retry: id })).status).toBe(409);
    expect((await me.post("/games", { mode: "puzzle" })).status).toBe(400);
    expect((await me.post("/games", { puzzle: "easy" })).status).toBe(400);
  });

  test("stays out of the history, and has a replay", async () => {
    const game = await newPuzzle();
    await game.move(game.answer);
    expect((await game.me.get("/history")).find("[data-game]")).toBeNull();
    expect((await game.me.get(`${game.path}/replay`)).status).toBe(200);
  });

  test.each(["next", "rush", "reduce"])("speaks Chinese: %s", async (asked) => {
    const game = await newPuzzle(asked, CHINESE);
    const replies = [
      await game.page(),
      await game.move(game.mine),
      await game.me.get("/learn"),
    ];
    expect(replies.flatMap(englishIn)).toEqual([]);
  });
});

describe("the rating", () => {
  test("has one puzzle at stake, however many tabs ask for one", async () => {
    const world = await testApp();
    const me = world.player();
    await me.get("/");
    const ask = () => me.start({ puzzle: "next" });
    const ids = [...await Promise.all([ask(), ask(), ask()]), await ask()];
    expect(new Set(ids).size).toBe(1);
    const page = await me.get(`/games/${ids[0]}`);
    expect((await press(me, page, "#face")).said()).toContain("Solve or skip");
  });

  test("counts an answer once", async () => {
    const game = await newPuzzle();
    await Promise.all([game.move(game.answer), game.move(game.answer)]);
    expect(await ratingOf(game.me)).toBe((await game.page()).value("rating"));
  });

  test("is not lost to one press of Skip", async () => {
    const game = await newPuzzle();
    const page = await game.page();
    expect(attribute(page, "#end", "data-ask")).toContain(
      "Press again to skip.",
    );
    const asked = await press(game.me, page, "#end");
    expect(asked.said()).toContain("Press again to skip.");
    expect(await ratingOf(game.me)).toBe(800);
    await press(game.me, asked, "#end");
    expect(await ratingOf(game.me)).toBeLessThan(800);
  });

  test("falls by a skip", async () => {
    const game = await newPuzzle();
    const reply = await game.move("end");
    expect(reply.find("#proof[open]")).not.toBeNull();
    expect(await ratingOf(game.me)).toBeLessThan(800);
  });

  test("is left alone by practice in a chosen idea", async () => {
    const game = await newPuzzle("one-two-one");
    expect(game.idea).toBe("one-two-one");
    await game.move(game.answer);
    const learn = await game.me.get("/learn");
    expect(learn.value("rating")).toBe(800);
    expect(attribute(learn, "#strengths [value=one-two-one]", "data-solved"))
      .toBe("1");
  });

  test("brings harder puzzles as it rises, and draws its curve", async () => {
    const world = await testApp();
    const me = world.player();
    const ratings = [];
    for (let i = 0; i < 30; i++) {
      const game = await puzzle(world, me);
      ratings.push((await game.page()).value("puzzle-rating"));
      await game.move(game.answer);
    }
    const mean = (some) => some.reduce((a, b) => a + b) / some.length;
    expect(mean(ratings.slice(-8)) - mean(ratings.slice(0, 8)))
      .toBeGreaterThan(200);
    const points = attribute(await me.get("/learn"), "polyline", "points");
    expect(points.split(" ")).toHaveLength(31);
  });
});

describe("reviews", () => {
  const dueIn = async (me, idea) =>
    attribute(await me.get("/learn"), `#strengths [value=${idea}]`, "data-due");

  test("a miss comes back after one, three and seven days", async () => {
    const missed = await newPuzzle("overlap");
    const { world, me } = missed;
    await missed.move("end");
    for (const days of [1, 3, 7]) {
      // Practice before its day passes no review.
      const early = await puzzle(world, me, "overlap");
      await early.move(early.answer);
      expect(await dueIn(me, "overlap")).toBe(String(days));
      world.clock.now += days * DAY_MS;
      expect((await me.get("/learn")).value("due")).toBe(1);
      const review = await puzzle(world, me);
      expect(review.idea).toBe("overlap");
      await review.move(review.answer);
    }
    expect(await dueIn(me, "overlap")).toBeNull();
  });

  test("a lost game's idea is offered on the front page the next day", async () => {
    const { me, move, clock } = await newGame({ board: BOARD });
    await move("A1; B3");
    clock.now += DAY_MS;
    const home = await me.get("/");
    const entry = "button.entry[data-place=learn]";
    expect(text(home.find(entry))).toMatch(/Review what you missed.*1-1/s);
    expect((await press(me, home, entry)).said()).toContain("a review");
  });
});

describe("a rush", () => {
  test("tells of a mine as a miss, and not as a lost life", async () => {
    const game = await newPuzzle("rush");
    expect(await game.say(game.mine)).toBe(
      `Mine at ${game.mine}. That’s a miss. Solved: 0. Misses left: 2.`,
    );
  });

  test("ends at the third miss, and keeps the best", async () => {
    const world = await testApp();
    const me = world.player();
    let reply;
    for (const isRight of [true, false, true, false, false]) {
      const game = await puzzle(world, me, "rush");
      reply = await game.move(isRight ? game.answer : "end");
    }
    expect(reply.said()).toContain(
      "solved 2 puzzles. That’s your personal best!",
    );
    const again = await press(me, reply, "#next-puzzle");
    expect(again.value("score")).toBe(0);
    expect(again.value("lives")).toBe(3);
    const learn = await me.get("/learn");
    expect(learn.value("rush-best")).toBe(2);
    expect(learn.value("rating")).toBe(800);
  });

  test("has three minutes for all of its puzzles", async () => {
    const first = await newPuzzle("rush");
    const { world, me, clock } = first;
    clock.now += 60_000;
    await first.move(first.answer);
    clock.now += 20_000;
    const second = await puzzle(world, me, "rush");
    expect((await second.page()).value("clock")).toBe(100_000);
    expect(await me.start({ puzzle: "rush" })).toBe(second.id);
    clock.now += 100_000;
    const late = await second.move(second.answer);
    expect(text(late.find("#cause + b"))).toContain("you solved 1 puzzle.");
    expect((await me.get("/learn")).value("rush-best")).toBe(1);
  });

  test("that runs out between two puzzles starts no other unasked", async () => {
    const game = await newPuzzle("rush");
    const reply = await game.move(game.answer);
    game.clock.now += 180_000;
    const page = await press(game.me, reply, "#next-puzzle");
    expect(page.value("rush-last")).toBe(1);
  });
});
