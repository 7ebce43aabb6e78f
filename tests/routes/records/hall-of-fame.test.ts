import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  entered,
  idOf,
  newGame,
  PAIR,
  press,
  rows,
  start,
  text,
  win,
} from "../support.ts";

describe("the name form", () => {
  test("it follows a ranked win, tells the result and outlasts a reload", async () => {
    const game = await newGame();
    for (const reply of [await win(game, 12_345), await game.page()]) {
      expect(text(reply.find("#ending #naming label")))
        .toBe("Add your name to the hall of fame");
      expect(attribute(reply, "#naming input", "aria-describedby")).toBe(
        "cause standing",
      );
      expect(text(reply.find("#cause"))).toBe("You won in 12.345 seconds.");
    }
    expect((await game.page()).all("[autofocus]").map(({ name }) => name))
      .toEqual(["name"]);
  });

  test("the name 地雷💣 <b> comes back intact, as text, in a linked row", async () => {
    const game = await newGame();
    await win(game);
    const name = "地雷💣 <b>";
    const stayed = await press(game.me, await game.page(), "#naming button", {
      name: ` ${name}\u3000`,
      auto_enter: "off",
    });
    expect([idOf(stayed), stayed.said()]).toEqual([game.id, "You’re 1st."]);
    const page = await game.me.get(attribute(stayed, ".entry a", "href"));
    const row = `[data-rank='1'][data-game='${game.id}']`;
    expect(page.find(`${row} bdi`).textContent).toBe(name);
    expect(attribute(page, `${row} a`, "href")).toBe(`${game.path}/replay`);
    expect((await game.page()).find("#naming")).toBeNull();
    const next = await win(await start(game.world, game.me), 999);
    expect(attribute(next, "#naming [name=name]", "value")).toBe(name);
  });

  test("a second post only changes the name", async () => {
    const world = await testApp();
    const game = await entered(world, world.player(), "Ada", 2000);
    world.clock.now += 5000;
    expect((await game.enter("Grace")).status).toBe(303);
    expect(await rows(game.me, "beginner")).toEqual(["Grace: 2.000 s"]);
  });

  test("a bad name comes back in the form, with its cause", async () => {
    const game = await newGame();
    await win(game);
    const page = await game.enter("雷".repeat(101));
    expect(page.status).toBe(400);
    expect(text(page.find("#naming #mistake"))).toContain("at most 100");
    expect(attribute(page, "#naming [name=name]", "value")).toHaveLength(101);
    expect(await rows(game.me, "beginner")).toEqual([]);
  });

  test("it opens only for a win that would take a row, and the news says by how much", async () => {
    const world = await testApp();
    await entered(world, world.player(), "quick", 1000);
    const { me } = await entered(world, world.player(), "Ada", 5000);
    const news = [];
    for (const ms of [6000, 3200]) {
      const reply = await win(await start(world, me), ms);
      news.push([
        text(reply.find("#standing")),
        reply.find("#naming") !== null,
      ]);
    }
    expect(news).toEqual([
      ["Your best is still 5.000 s.", false],
      ["New best by 1.8 s. That would put you 2nd in the hall of fame.", true],
    ]);
  });

  test("later bests enter by themselves under that name, until Settings says to ask", async () => {
    const game = await newGame();
    const { world, me } = game;
    await win(game, 5000);
    await me.post(`${game.path}/score`, { name: "Ada", auto_enter: "on" });
    await start(world, me, { mode: "arcade", name: "Another" });
    expect((await win(await start(world, me), 4000)).said())
      .toMatch(
        /You won in 4\.000 seconds\. New best by 1\.0 s\. You’re 1st\.$/,
      );
    expect(await rows(me, "beginner")).toEqual(["Ada: 4.000 s"]);
    await press(me, await me.get("/settings"), "Ask me each time");
    expect((await win(await start(world, me), 3000)).find("#naming")).not
      .toBeNull();
  });

  test("a running game cannot be entered", async () => {
    const game = await newGame();
    await game.move("E5");
    expect((await game.enter("Ada")).status).toBe(409);
  });
});

describe("the tables", () => {
  test("of two equal times the earlier ranks first, whoever names it first", async () => {
    const world = await testApp();
    const early = await start(world, world.player());
    await win(early, 9000);
    await entered(world, world.player(), "late", 9000);
    await early.enter("early");
    await entered(world, world.player(), "slow", 10_000);
    expect(await rows(early.me, "beginner"))
      .toEqual(["early: 9.000 s", "late: 9.000 s", "slow: 10.000 s"]);
  });

  test("a player has one row, their best", async () => {
    const world = await testApp();
    const me = world.player();
    const first = await entered(world, me, "Ada", 5000);
    await entered(world, me, "Ada", 3000);
    const worse = await entered(world, me, "Ada", 4000);
    await first.enter("Ada");
    expect(await rows(me, "beginner")).toEqual(["Ada: 3.000 s"]);
    expect((await worse.page()).find("#naming")).toBeNull();
    // It is kept, since it has had the row, but it has no name to change.
    expect((await first.page()).find("form[action$=score]")).toBeNull();
    world.clock.now += 1000 * 86_400_000;
    expect([(await first.page()).status, (await worse.page()).status])
      .toEqual([200, 404]);
  });

  test("the top 10 are shown, and more on request", async () => {
    const world = await testApp();
    const last = await entered(world, world.player(), "last", 99_000);
    for (let i = 1; i <= 10; i++) {
      await entered(world, world.player(), "x", 9000 + i);
    }
    const page = await last.me.get("/leaderboard");
    expect(page.all("[data-rank]").map((row) => +row.getAttribute("data-rank")))
      .toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(page.text).toContain("Your best, 99.000 s, is number 11.");
    expect(page.find("a[href$='top=100']")).not.toBeNull();
    expect((await rows(last.me, "beginner", 100))[10]).toBe("last: 99.000 s");
  });

  test("a row and its replay outlive the 90 days", async () => {
    const world = await testApp();
    const { path } = await entered(world, world.player(), "Ada", 1000);
    world.clock.now += 1000 * 86_400_000;
    expect(await rows(world.player(), "beginner")).toHaveLength(1);
    expect((await world.player().get(`${path}/replay?move=99`)).gameStatus())
      .toBe("won");
  });

  test.each([["arcade", 70_000], ["arcade-relaxed", undefined]])(
    "Play under %s leads to such a round",
    async (table, limitMs) => {
      const { player, stored } = await testApp();
      const me = player();
      const page = await me.get(`/leaderboard?table=${table}`);
      const form = await me.get(attribute(page, "main .primary", "href"));
      const id = idOf(await press(me, form, "Start", { name: "Ada" }));
      expect((await stored.game(id)).game.options).toMatchObject({
        variant: { name: "arcade" },
        limitMs,
      });
    },
  );

  test("all forty are linked, and any other is refused", async () => {
    const me = (await testApp()).player();
    const links = (await me.get("/leaderboard")).all(".tables a");
    const pages = await Promise.all(links.map(({ href }) => me.get(href)));
    expect(new Set(pages.map((page) => text(page.find("h2")))).size).toBe(40);
    expect((await me.get("/leaderboard?table=custom")).status).toBe(400);
    expect((await me.get("/leaderboard?top=7")).status).toBe(400);
  });
});

describe("today and this week", () => {
  const DAY_MS = 86_400_000;
  const names = async (player, period) =>
    (await player.get(`/leaderboard?period=${period}`)).all("[data-rank]")
      .map((row) =>
        `${text(row.querySelector("bdi"))} ${text(row.querySelector("b"))}`
      );

  test("a newcomer leads a new day, and a new week begins on Monday", async () => {
    // The clock starts on a Tuesday.
    const world = await testApp();
    const { me } = await entered(world, world.player(), "old", 5000);
    world.clock.now += DAY_MS;
    await entered(world, world.player(), "new", 9000);
    expect(await names(me, "day")).toEqual(["new 9.000 s"]);
    world.clock.now = Date.UTC(2030, 0, 21) - 1;
    expect(await names(me, "week")).toEqual(["old 5.000 s", "new 9.000 s"]);
    world.clock.now += 1;
    expect(await names(me, "week")).toEqual([]);
    expect(await names(me, "all")).toHaveLength(2);
  });

  test("a player's best of the day enters under the name on their row", async () => {
    const world = await testApp();
    const best = await entered(world, world.player(), "Ada", 5000);
    world.clock.now += DAY_MS;
    const said = [];
    for (const ms of [9000, 7000, 8000]) {
      said.push(
        text((await win(await start(world, best.me), ms)).find("#standing")),
      );
    }
    const keeps = "Your best is still 5.000 s.";
    expect(said).toEqual([
      `${keeps} Rank 1 today.`,
      `${keeps} Rank 1 today.`,
      keeps,
    ]);
    await best.enter("Grace");
    expect([await names(best.me, "day"), await names(best.me, "week")])
      .toEqual([["Grace 7.000 s"], ["Grace 5.000 s"]]);
  });
});

test("a win in which no flag was ever placed is marked", async () => {
  const world = await testApp();
  await entered(world, world.player(), "bare", 5000);
  const game = await start(world, world.player());
  await game.move("flag A1; unmark A1");
  await win(game, 6000);
  await game.enter("flags");
  const page = await game.me.get("/leaderboard");
  expect(
    page.all("[data-rank]").map((row) => text(row.querySelector(".flagless"))),
  )
    .toEqual(["no flags", undefined]);
});

test("a win at a pace that no hand reaches is ranked apart, and is told so", async () => {
  const world = await testApp();
  await entered(world, world.player(), "hand", 6000);
  const { me, page } = await entered(world, world.player(), "script", 52);
  const ranks = (await me.get("/leaderboard")).all("[data-rank][data-game]")
    .map((row) => [row.getAttribute("data-rank"), row.closest("section").id]);
  expect(ranks).toEqual([["1", ""], ["1", "too-fast"]]);
  expect(text((await page()).find("#standing"))).toContain(
    "Faster than a hand",
  );
});

describe("practice", () => {
  test.each([
    [{ level: "custom", width: 9, height: 9, mines: 10 }, "status"],
    [{ chain: "on" }, "status"],
    [{}, "hint"],
    [{}, "odds"],
    [{}, "pause; resume"],
  ])("a win of %j after %s is no win", async (fields, command) => {
    const game = await newGame(fields);
    await game.move(`E5; ${command}`);
    const reply = await win(game);
    expect([reply.gameStatus(), reply.find("#naming")]).toEqual(["won", null]);
    expect((await game.enter("Ada")).status).toBe(409);
    const wins = (await game.me.get("/stats")).all("[data-figure=wins]");
    expect(wins.map(text)).toEqual(command === "status" ? [] : ["0"]);
  });

  test("a brought board is not ranked", async () => {
    const game = await newGame({ board: PAIR });
    await game.move("A3 B1");
    expect((await game.enter("Ada")).status).toBe(409);
  });

  test("the controls say so before they are used, and the game says so after", async () => {
    const { move, page } = await newGame();
    await move("E5");
    const before = await page();
    expect(before.all("[data-ask]").map(text))
      .toEqual(["Pause", "Stuck?", "Odds", "Undo"]);
    expect(attribute(before, "#pause", "data-ask")).toBe(
      "Pausing ends the ranked game as a loss, but you can still finish the board. Press again to confirm.",
    );
    const after = await move("pause", { seen: before.seen() });
    expect(after.said()).toBe("Paused. This is now a practice game.");
    expect(after.find("#controls").querySelector("[data-ask]")).toBeNull();
  });
});
