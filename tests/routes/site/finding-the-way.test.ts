import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  idOf,
  lose,
  newGame,
  press,
  start,
  text,
  win,
} from "../support.ts";

const hrefs = (page, selector) =>
  page.all(selector).map((link) => link.getAttribute("href"));
const preview = (page, name) =>
  attribute(page, `[property='og:${name}']`, "content");

test.each([
  ["/", "Play"],
  ["/daily", "Daily"],
  ["/learn", "Learn"],
  ["/matches", "Together"],
  ["/history", "Records"],
  ["/settings", undefined],
  ["/nowhere", undefined],
])("%s has the five places, the menu and a preview", async (path, current) => {
  const me = (await testApp()).player();
  const page = await me.get(path);
  expect(hrefs(page, "header nav a")).toEqual([
    "/",
    "/daily",
    "/learn",
    "/matches",
    "/leaderboard",
  ]);
  expect(text(page.find("header [aria-current]"))).toBe(current);
  expect(hrefs(page, ".menu details a")).toEqual([
    "/settings",
    "/help",
    "/goodbye",
    "?lang=en",
    "?lang=zh",
  ]);
  expect(preview(page, "title")).toContain("Minesweeper");
  const picture = await me.get(new URL(preview(page, "image")).pathname);
  expect(new TextDecoder().decode(picture.bytes.slice(1, 4))).toBe("PNG");
});

test("a race is listed under Together, and its preview says who invites", async () => {
  const world = await testApp();
  const ada = world.player();
  await press(ada, await ada.get("/matches?kind=race"), "[value=together]", {
    name: "Ada",
  });
  const [path] = hrefs(await ada.get("/matches"), ".own-matches a");
  const page = await world.player().get(path);
  expect(preview(page, "title")).toBe("Ada invites you to a Minesweeper race");
  expect(attribute(page, "[name=robots]", "content")).toContain("noindex");
});

describe("the front page", () => {
  test("a newcomer is offered the first lesson, and meets no jargon", async () => {
    const page = await (await testApp()).player().get("/");
    expect(attribute(page, "#today [name=lesson]", "value")).toBe("number");
    expect(text(page.find("main"))).not.toMatch(/3BV|MBF|rank|Welcome back/i);
  });

  test("a winner is welcomed back, and spared the basics", async () => {
    const game = await newGame();
    await win(game);
    const page = await game.me.get("/");
    expect(text(page.find("#greeting"))).toBe("Welcome back!");
    expect(attribute(page, "#today [name=lesson]", "value")).toBe("chord");
  });

  test("it follows today's board, with the streak", async () => {
    const world = await testApp();
    const me = world.player();
    const daily = async () =>
      text((await me.get("/")).find("#today [href='/daily'] small"));
    const id = idOf(await me.submit("/daily"));
    expect(await daily()).toContain("You’ve started");
    await me.move(
      id,
      (await world.stored.cells(id)).safe.slice(0, 200).join(" "),
    );
    await me.move(
      id,
      (await world.stored.cells(id)).safe.slice(-100).join(" "),
    );
    expect(await daily()).toBe("Cleared! See how you compare. Streak: 1 day.");
  });

  test("a game for points asks for a name only until it knows one", async () => {
    const me = (await testApp()).player();
    expect((await me.get("/")).find("#more-ways form")).toBeNull();
    await me.start({ mode: "arcade", name: "Ada" });
    const game = await press(me, await me.get("/"), "#more-ways button");
    expect(text(game.find("h1"))).toBe("Secret Weapons");
  });

  test("unfinished games of one level can be told apart", async () => {
    const world = await testApp();
    const me = world.player();
    for (let i = 0; i < 3; i++) {
      await (await start(world, me, { level: "expert" })).move("E5; pause");
      world.clock.now += 60_000;
    }
    const labels = (await me.get("/")).all(".entry[href^='/games/']").map(text);
    expect(new Set(labels).size).toBe(2);
    expect(labels[0]).toMatch(/Expert Paused · \d+% cleared · Jan 15, 2030/);
  });
});

describe("settings", () => {
  test("Back to the game leads to the game, if there is one", async () => {
    const { me, path, player } = await newGame();
    const saved = await me.submit("/settings", { theme: "dark" });
    expect(attribute(saved, "#back", "href")).toBe(path);
    const stranger = await player().submit("/settings", { theme: "dark" });
    expect(text(stranger.find("#back"))).toBe("Play a game");
  });

  test("a custom size that is not in use says when it will be", async () => {
    const me = (await testApp()).player();
    const news = async (fields) =>
      text((await me.submit("/settings", fields)).find("#done"));
    const size = { width: "12", height: "12", mines: "20" };
    expect(await news(size)).toContain("when you choose the Custom level");
    expect(await news({ ...size, mines: "21", level: "custom" })).toBe(
      "Settings saved.",
    );
  });

  test.each([
    [{ key_undo: "f" }, "key_undo"],
    [{ width: "0", height: "9", mines: "9" }, "width"],
    [{ time_zone: "Mars/Olympus" }, "time_zone"],
  ])("the mistake in %j stands right above its field", async (fields, name) => {
    const page = await (await testApp()).player().post("/settings", fields);
    expect(page.all("#mistake")).toHaveLength(1);
    expect(attribute(page, "#mistake + * [aria-invalid]", "name")).toBe(name);
  });
});

describe("the player's time zone", () => {
  test("the history is in it, with the personal best marked", async () => {
    const game = await newGame();
    await win(game);
    await lose(await start(game.world, game.me));
    const row = async () =>
      text((await game.me.get("/history")).find("tr:has(.best) th"));
    expect(await row()).toBe("Beginner Personal best Jan 15, 2030, 12:00");
    await game.me.post("/settings", { time_zone: "Pacific/Auckland" });
    expect(await row()).toBe("Beginner Personal best Jan 16, 2030, 01:00");
  });

  test("today in the statistics ends at its midnight", async () => {
    const game = await newGame();
    const { me, clock, world } = game;
    const today = async () =>
      text((await me.get("/stats")).find("[data-figure=today]"));
    await me.post("/settings", { time_zone: "Asia/Shanghai" });
    await win(game);
    expect(await today()).toBe("1 of 1 won");
    // From 20:00 in Shanghai to 01:00, which is still the same day in UTC.
    clock.now += 5 * 3_600_000;
    await lose(await start(world, me));
    expect(await today()).toBe("0 of 1 won");
    expect((await me.get("/daily")).text).toContain("00:00 GMT+8");
  });
});

test.for([
  ["Play", "/games", {}],
  ["Daily", "/daily", {}],
  ["Learn", "/games", { puzzle: "next" }],
  ["Together", "/matches", { kind: "team", name: "Ada" }],
])(
  "a board of %s shows that place, and only Play's has the levels and restarts in place",
  async ([place, path, fields]) => {
    const page = await (await testApp()).player().submit(path, fields);
    expect({
      current: text(page.find("header [aria-current]")),
      hasLevels: !!page.find("#levels"),
      restartsInPlace: !!page.find("[data-shape]"),
    }).toEqual({
      current: place,
      hasLevels: place === "Play",
      restartsInPlace: place === "Play",
    });
  },
);

test("each page that shows how a player stands loads again when Back brings it from memory", async () => {
  const me = (await testApp()).player();
  const paths = [
    "/",
    "/daily",
    "/learn",
    "/matches",
    "/clubs",
    "/leaderboard",
    "/stats",
    "/history",
  ];
  for (const path of paths) {
    const page = await me.get(path);
    expect(page.find("script[src$='out-of-date.js']"), path).not.toBeNull();
  }
});
