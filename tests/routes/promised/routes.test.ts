// The routes, fields and headers that the manual of release f06cfa4 gave to
// programs. Today's pages may use others; these must go on working as they are.
import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  clear,
  entered,
  handle,
  HTMX,
  idOf,
  lose,
  newGame,
  start,
  win,
} from "../support.ts";

const LEVELS = ["beginner", "ten", "intermediate", "expert"];
const TABLES = [
  ...LEVELS.flatMap((level) => [level, `${level}-no-guess`]),
  ...["arcade", "expedition"].flatMap((mode) => [mode, `${mode}-relaxed`]),
];

test("each page answers with the fields that it took", async () => {
  const game = await newGame();
  await win(game);
  const paths = `/ /?mode=arcade /new /new?mode=expedition&limit=none /replays
    /learn /daily /races /devices /settings /help /help/ /goodbye /health
    /robots.txt /favicon.ico /history.csv /history?table=practice
    /leaderboard?period=all&top=10 /leaderboard?period=week&top=100
    /leaderboard?period=day /history?result=won&sort=date
    /history?result=lost&sort=time /history?sort=rate /history?sort=efficiency
    GAME?tool=flag&zoom=on&at=B2 GAME/clock?seen=0&awake=on GAME/board.txt
    GAME/board.mbf GAME/replay?move=1&odds=on&via=next`
    .replaceAll("GAME", game.path).split(/\s+/);
  for (const table of TABLES) {
    for (const page of ["leaderboard", "stats", "history"]) {
      paths.push(`/${page}?table=${table}`);
    }
  }
  for (const path of paths) {
    const { status, location } = await game.me.get(path);
    const last = location ? (await game.me.get(location)).status : status;
    expect.soft(last, path).toBe(200);
  }
});

test("a GET to the address of a post leads to its page", async () => {
  const { me, path } = await newGame();
  const { location: race } = await me.post("/races", { name: "Ada" });
  const pages = {
    "/games": "/new",
    [`${path}/moves`]: path,
    [`${path}/score`]: path,
    [`${race}/join`]: race,
    [`${race}/start`]: race,
    [`${race}/leave`]: race,
    [`${race}/rematch`]: race,
    "/devices/sign-out": "/devices",
    "/erase": "/settings",
  };
  for (const [post, page] of Object.entries(pages)) {
    expect.soft((await me.get(post)).location?.split(/[?#]/)[0], post).toBe(
      page,
    );
  }
});

test("a move's reply has its headers", async () => {
  const { me, move, poll } = await newGame({ board: BOARD });
  await me.post("/settings", { sound: "on" });
  const first = await move("B2", { seen: 0 });
  expect(Object.fromEntries(first.headers)).toMatchObject({
    "game-version": "1",
    "game-status": "playing",
    "game-sounds": expect.stringMatching(/\w/),
    "game-routine": "true",
    "cache-control": "no-store",
    "content-security-policy": expect.stringContaining("default-src"),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
  });
  expect((await move("flag D1")).headers.has("Game-Status")).toBe(false);
  expect((await poll(1)).headers.get("Game-Version")).toBe("2");
});

test("keep, zoom and button carry a plain page's tool, zoom and focus to the next", async () => {
  const { me, path, move } = await newGame({ board: BOARD });
  await move("A1");
  const fields = {
    command: "hint",
    keep: "flag",
    zoom: "on",
    button: "on",
  };
  const { location } = await me.post(`${path}/moves`, fields);
  expect(Object.fromEntries(new URLSearchParams(location.split("?")[1])))
    .toMatchObject({ tool: "flag", zoom: "on" });
  expect((await me.get(location)).find("[autofocus]").id).toBe("hint");
});

test("on more than 2,000 cells, a new status comes on an empty board", async () => {
  const { move } = await newGame({
    level: "custom",
    width: 50,
    height: 50,
    mines: 1200,
  });
  const reply = await move("E5", { seen: 0 });
  expect(reply.gameStatus()).toBe("playing");
  expect(reply.all("#board *")).toEqual([]);
  expect(reply.state("E5")).toBe("0");
});

test("a browser is signed out by its name alone", async () => {
  const world = await testApp();
  const [laptop, phone] = [world.player(), world.player()];
  const { path, move } = await start(world, laptop);
  await move("E5");
  const code = attribute(
    await laptop.submit("/devices/pairing"),
    "#code",
    "data-value",
  );
  await phone.post("/devices", { code });
  expect((await phone.get(path)).status).toBe(200);
  const names = (await phone.get("/devices")).all("[name=browser]");
  await phone.post("/devices/sign-out", {
    browser: names[0].getAttribute("value"),
  });
  const statuses = [laptop, phone].map(async (each) =>
    (await each.get(path)).status
  );
  expect((await Promise.all(statuses)).sort()).toEqual([200, 404]);
});

test("awake keeps a poll going though nobody moves", async () => {
  const { me, path, move, clock } = await newGame({ board: BOARD });
  await move("A1");
  clock.now += 600_000;
  const poll = async (query) => (await me.get(path + query, HTMX)).text;
  expect(await poll("/clock?seen=1&awake=on")).toContain("/clock");
  expect(await poll("/clock?seen=1")).not.toContain("/clock");
});

test("of the groups that start a game, the first that is given counts", async () => {
  const lost = await newGame({ board: BOARD });
  await lost.move("A1 B3");
  const groups = [
    { retry: lost.id, move: 1 },
    { lesson: "reduce" },
    { drill: lost.id },
    { board: "*..\n..." },
    ARCADE,
    { level: "expert" },
  ];
  const gameFrom = async (...fields) => {
    const id = await lost.me.start(Object.assign({}, ...fields));
    const page = await lost.me.get(`/games/${id}`);
    // A lesson's board differs each time, and its title names it.
    return [
      page.find("title").textContent,
      !fields[0].lesson && page.picture(),
    ];
  };
  for (const [i, group] of groups.entries()) {
    // Secret Weapons goes with a brought board.
    const later = groups.slice(i + 1).filter((each) =>
      !(group.board && each === ARCADE)
    );
    expect(await gameFrom(group, ...later)).toEqual(await gameFrom(group));
  }
});

test("a score is renamed, stays on its game, and enters later bests until told not to", async () => {
  const world = await testApp();
  const { me, id, path } = await entered(world, world.player(), "Ada", 30_000);
  const fields = { name: "Bo", auto_enter: "on", stay: "on" };
  expect(idOf(await me.submit(`${path}/score`, fields))).toBe(id);
  const better = await start(world, me);
  await win(better, 20_000);
  await me.post("/settings", { auto_enter: "off" });
  await win(await start(world, me), 10_000);
  const table = await me.get("/leaderboard?table=beginner");
  expect(table.find(`[data-rank="1"][data-game="${better.id}"]`).textContent)
    .toContain("Bo");
});

test("frames are templates, and a stale version has none", async () => {
  const game = await newGame();
  const version = (await lose(game)).seen();
  const frames = (query) => game.me.get(`${game.path}/replay/frames?${query}`);
  expect((await frames(`move=0&version=${version}`)).all("template").length)
    .toBeGreaterThan(1);
  expect((await frames(`move=0&version=${version - 1}`)).status).toBe(404);
});

test("a post to /daily starts today's board, once", async () => {
  const me = (await testApp()).player();
  const { location } = await me.post("/daily");
  expect(location).toMatch(/^\/games\/\w+$/);
  expect((await me.post("/daily")).location).toBe(location);
});

test.each(Object.entries({
  level: "beginner ten intermediate expert custom",
  cell_size: "small medium large 16 64",
  skin: "modern classic",
  keys: "standard vim wasd",
  theme: "system light dark",
  lang: "zh en",
  long_press: "500",
  key_flag: "m",
  ...Object.fromEntries(
    `chain no_guess question_marks one_click_chords clock coordinates fade sound
    vibrate tap_flags hover_keys`.split(/\s+/)
      .map((name) => [name, "on off"]),
  ),
}))("the setting %s takes %s", async (name, values) => {
  const me = (await testApp()).player();
  for (const value of values.split(" ")) {
    const page = await me.submit("/settings", { [name]: value });
    const shown =
      page.find(`[name=${name}][checked], [name=${name}] [selected]`) ??
        page.find(`[name=${name}]:not([type=checkbox])`);
    const kept = shown ? shown.getAttribute("value") ?? "on" : "off";
    expect([page.status, kept]).toEqual([200, value]);
  }
});

test("cell_size still takes fit", async () => {
  const me = (await testApp()).player();
  expect((await me.post("/settings", { cell_size: "fit" })).status).toBe(303);
});

describe("a race", () => {
  async function lobby(fields?) {
    const world = await testApp();
    const [ada, bo] = [world.player(), world.player()];
    const made = await ada.post("/races", { name: "Ada", ...fields });
    expect(made.location).toMatch(/^\/races\/\w+$/);
    return { world, ada, bo, path: made.location };
  }

  test("is joined, started, won and played again", async () => {
    const { world, ada, bo, path } = await lobby({ start: "together" });
    for (const _ of ["first", "second"]) {
      expect((await bo.post(`${path}/join`, { name: "Bo" })).location).toBe(
        path,
      );
    }
    const waiting = await ada.submit(`${path}/start`, { level: "ten" });
    expect(waiting.value("countdown")).toBeGreaterThan(0);
    world.clock.now += waiting.value("countdown") + 1000;
    const { location } = await ada.get(path);
    expect(attribute(await ada.get(path), "a[data-own-game]", "href"))
      .toBe(location);
    expect((await ada.get(`${path}?waited=on`)).location).toBe(location);

    await bo.post(`${(await bo.get(path)).location}/moves`, {
      command: "flag A1",
    });
    const game = handle(world, ada, location.split("/").at(-1));
    expect((await game.page()).picture()).toHaveLength(10);
    expect((await clear(game)).find("#race-news")).not.toBeNull();
    const rows = (await ada.get(`${path}/standings`)).all("[data-rank]");
    expect(rows).toHaveLength(2);
    expect(rows[0].dataset.progress).toBe("100");

    world.clock.now += 600_000;
    const late = await world.player().post(`${path}/join`, { name: "Cy" });
    expect(late.status).toBe(409);
    const next = (await ada.post(`${path}/rematch`)).location;
    expect(next).toMatch(/^\/races\/\w+$/);
    expect(next).not.toBe(path);
    expect((await bo.get(path)).location).toBe(next);
    expect((await bo.post(`${next}/leave`)).location).toBe("/");
  });

  test("at any time leads each racer to their game", async () => {
    const { ada, path } = await lobby({ start: "anytime", level: "expert" });
    expect((await ada.submit(`${path}/start`)).picture()).toHaveLength(16);
  });

  test("takes the last name, and without one refuses or asks", async () => {
    const { ada, bo } = await lobby();
    expect((await ada.post("/races")).location).toMatch(/^\/races\/\w+$/);
    expect((await bo.post("/races")).status).toBe(400);
    expect((await bo.submit("/races", { ask: "on" })).find("[name=name]"))
      .not.toBeNull();
  });
});
