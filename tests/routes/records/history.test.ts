import { expect, test } from "vitest";
import { loadGame, writeGame } from "../../../store/games/games.ts";
import { memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import {
  ARCADE,
  attribute,
  CHINESE,
  englishIn,
  gamesOn,
  lose,
  PAIR,
  start,
  text,
  win,
} from "../support.ts";

async function evening(headers?) {
  const world = await testApp();
  const me = world.player(headers);
  const played = async (end, fields?) => {
    const game = await start(world, me, fields);
    await end(game);
    world.clock.now += 1000;
    return game.id;
  };
  const ids = {
    slow: await played((game) => win(game, 900_000)),
    lost: await played(lose),
    left: await played((game) => game.move("E5")),
    quick: await played(async (game) => {
      for (let i = 0; i < 3; i++) await game.move("E5 ".repeat(200));
      await win(game, 5000);
    }),
    ten: await played((game) => win(game, 60_000), { level: "ten" }),
    practice: await played((game) => game.move("A3 B1"), { board: PAIR }),
  };
  const names = async (query) =>
    gamesOn(await me.get(`/history?${query}`))
      .map((id) => Object.keys(ids).find((name) => ids[name] === id)).join(" ");
  return { world, me, ids, names };
}

test("it lists every game, newest first, by table, result and order", async () => {
  const { names } = await evening();
  expect(await names("")).toBe("practice ten quick left lost slow");
  expect(await names("table=&result=&sort=date")).toBe(await names(""));
  expect(await names("table=practice")).toBe("practice");
  expect(await names("table=beginner&result=won")).toBe("quick slow");
  expect(await names("result=lost")).toBe("left lost");
  expect(await names("sort=time")).toBe("practice quick ten slow");
  expect(await names("table=beginner&sort=rate")).toBe("quick slow");
  expect(await names("table=beginner&sort=efficiency")).toBe("slow quick");
  expect(await names("table=expert")).toBe("");
});

test("each game leads to its replay, and one that was left back to its board", async () => {
  const { me, ids, names } = await evening();
  const link = async (id) =>
    attribute(await me.get("/history"), `[data-game='${id}'] a`, "href");
  expect(await link(ids.lost)).toBe(`/games/${ids.lost}/replay`);
  expect(await link(ids.left)).toBe(`/games/${ids.left}`);
  await me.move(ids.left, "end");
  expect(await link(ids.left)).toBe(`/games/${ids.left}/replay`);
  expect(await names("result=lost")).toBe("left lost");
});

test("a practice game that an undo revives is unfinished again", async () => {
  const { world, me, names } = await evening();
  const game = await start(world, me, { board: PAIR });
  await game.move("A3 A1");
  await game.move("undo");
  expect(await names("table=practice")).toBe("practice");
  expect(attribute(await me.get("/"), "#any-key", "href")).toBe(game.path);
});

test("what cannot be done is said", async () => {
  const { me } = await evening();
  expect((await me.get("/history?result=lost&sort=time")).text).toContain(
    "Only wins can",
  );
  for (
    const query of [
      "table=x",
      "result=x",
      "sort=x",
      "after=1e999_0123456789abcdef",
    ]
  ) {
    expect((await me.get(`/history?${query}`)).status).toBe(400);
  }
});

test("the history and the statistics speak Chinese", async () => {
  const { me } = await evening(CHINESE);
  for (
    const path of ["/history", "/stats", "/leaderboard?period=day", "/goodbye"]
  ) {
    expect(englishIn(await me.get(path))).toEqual([]);
  }
});

/** A player with so many copies of one win, three to a millisecond. */
async function withWins(count) {
  const [kv, reads] = [await memoryKv(), { calls: 0, entries: 0 }];
  const through = tapped(kv, {
    async read(call) {
      const read = await call();
      reads.calls++;
      reads.entries += read.length ?? 1;
      return read;
    },
  });
  const world = await testApp({ kv, through });
  const game = await start(world, world.player());
  await win(game, 5000);
  const transact = patientDatabase(kv).at(world.clock.now);
  const saved = await transact((tx) => loadGame(tx, game.id));
  for (let first = 1; first < count; first += 100) {
    await transact((tx) => {
      for (let n = first; n < Math.min(count, first + 100); n++) {
        const endedAt = world.clock.now - Math.ceil(n / 3);
        const copy = {
          ...saved.game,
          result: { ...saved.game.result, endedAt },
        };
        writeGame(tx, {
          ...saved,
          id: n.toString(16).padStart(16, "0"),
          game: copy,
        });
      }
    });
  }
  return { me: game.me, reads };
}

test.each(["", "sort=rate"])(
  "the pages and the download of ?%s hold each game once",
  async (query) => {
    const { me } = await withWins(130);
    const pages = [await me.get(`/history?${query}`)];
    for (let next; (next = pages.at(-1).find("a[rel=next]"));) {
      pages.push(await me.get(next.getAttribute("href")));
    }
    expect(pages.map((page) => gamesOn(page).length)).toEqual([
      25,
      25,
      25,
      25,
      25,
      5,
    ]);
    const ids = pages.flatMap(gamesOn);
    expect(new Set(ids).size).toBe(130);
    expect(
      (await me.get(`/history.csv?${query}`)).text.match(/(?<=games\/)\w+/g),
    ).toEqual(ids);
  },
);

test("a page reads the same at 10,000 games as at 100", async () => {
  const costs = [];
  for (const count of [100, 10_000]) {
    const { me, reads } = await withWins(count);
    Object.assign(reads, { calls: 0, entries: 0 });
    const page = await me.get("/history?sort=time");
    await me.get(attribute(page, "a[rel=next]", "href"));
    await me.get("/history");
    await me.get("/stats");
    costs.push(reads);
  }
  expect(costs[1]).toEqual(costs[0]);
});

test.each([
  ["=1+1", `"'=1+1"`],
  ["＠SUM(A1)", `"'＠SUM(A1)"`],
  ["-2", `"'-2"`],
  ["007", `"'007"`],
  ["TRUE", `"'TRUE"`],
  ["a;=1+1", `"a;'=1+1"`],
  ['地雷, "💣"', `"地雷, ""💣"""`],
])("the name %s stays text in the download", async (name, field) => {
  const world = await testApp();
  const game = await start(world, world.player(), { ...ARCADE, name });
  await game.move("E5");
  world.clock.now += 1500;
  await game.move("end");
  const { bytes, text: csv, headers } = await game.me.get("/history.csv");
  expect([headers.get("Content-Type"), ...bytes.slice(0, 3)])
    .toEqual(["text/csv; charset=utf-8", 0xef, 0xbb, 0xbf]);
  const [head, line, end] = csv.split("\r\n");
  const { bbbv } = (await world.stored.game(game.id)).game.result;
  expect([head.split(",").length, line, end]).toEqual([
    16,
    `2030-01-15T12:00:01.500Z,${field},arcade,arcade,dealt,9,9,10,lost,1.500,1,${bbbv},,1,,http://game.test${game.path}/replay`,
    "",
  ]);
  expect(text((await game.me.get("/history")).find("[data-game] td"))).toBe(
    "Lost 1 point",
  );
});

test("a win that took no time has no 3BV/s", async () => {
  const world = await testApp();
  const me = world.player();
  await (await start(world, me, { board: PAIR })).move("A3 B1");
  expect((await me.get("/history")).all("[data-game] td").map(text).slice(1, 3))
    .toEqual(["0.000 s", "–"]);
  expect((await me.get("/history.csv")).text).toContain(",won,0.000,,2,,2,");
});
