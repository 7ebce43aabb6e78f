import { expect, test } from "vitest";
import { storedSample } from "./sample.ts";
import { contents, listedGames } from "./support.ts";

const { games, sample } = storedSample("format-1", 23);

test("the sample holds every kind of key, and all of it can be erased", async () => {
  const { kv, owner } = await sample();
  const kinds = async () => new Set((await contents(kv)).map((e) => e.key[0]));
  expect(await kinds())
    .toEqual(
      new Set("best daily due game moves owned player row stats".split(" ")),
    );
  await owner.post("/erase", { confirm: "on" });
  expect(await kinds()).toEqual(new Set(["daily"]));
});

test("the paused and the running game can be played to a win", async () => {
  const { owner, stored } = await sample();
  await owner.move(games.paused.id, "resume");
  const resumed = await owner.get(`/games/${games.paused.id}`);
  expect(resumed.picture()[0]).toBe("F2...");
  for (const { id } of [games.paused, games.running]) {
    const { safe } = await stored.cells(id);
    while (safe.length) await owner.move(id, safe.splice(-100).join(";"));
    expect((await owner.get(`/games/${id}`)).gameStatus()).toBe("won");
  }
});

test("the paused game stays on the front page, however many are started", async () => {
  const { owner } = await sample();
  for (let i = 0; i < 8; i++) await owner.move(await owner.start(), "E5");
  expect((await owner.get("/")).text).toContain(games.paused.id);
});

test("the listed win keeps its row, and its replay for good", async () => {
  const { player, stored, clock } = await sample();
  const { id } = games.listed;
  clock.now += 1000 * 86_400_000;
  const row = (await player().get("/leaderboard")).find(`[data-game="${id}"]`);
  expect(row.textContent).toMatch(/地雷💣 <b>.*4\.500/);
  const { chunks, game } = await stored.game(id);
  expect(chunks).toBe(1);
  const replay = (move) => player().get(`/games/${id}/replay?move=${move}`);
  expect((await replay(game.moves)).picture()).toEqual(games.listed.picture);
  expect((await replay(2)).all('#board [data-state="flag"]')).toHaveLength(1);
  expect((await player().get(`/games/${games.lost.id}`)).status).toBe(404);
});

test("the lost game keeps its verdict", async () => {
  const page = await (await sample()).owner.get(`/games/${games.lost.id}`);
  expect(page.said()).toContain("A1 was provably safe");
});

test("the arcade round keeps its items, and is entered when it is due", async () => {
  const { owner, player, clock } = await sample();
  const page = await owner.get(`/games/${games.arcade.id}`);
  expect(["lives", "score", "suits", "detectors"].map(page.value))
    .toEqual([2, 8, 1, 1]);
  expect(await listedGames(player(), "arcade")).toEqual([]);
  clock.now += 70_000;
  expect(await listedGames(player(), "arcade")).toEqual([games.arcade.id]);
});

test("the daily board, the streak and the statistics are kept", async () => {
  const { owner, player, stored } = await sample();
  expect((await owner.post("/daily")).location).toContain(games.daily.id);
  const another = (await player().post("/daily")).location.split("/").at(-1);
  expect(await stored.cells(another)).toEqual(
    await stored.cells(games.daily.id),
  );
  const page = await owner.get("/stats?table=beginner");
  expect(page.find("main").textContent)
    .toMatch(/Best\s*4\.500.*No-guess.*Daily streak\s*1 day/s);
});

test("every game that was begun appears in the history, and in the newer figures", async () => {
  const { owner, player } = await sample();
  const listed = async (query) =>
    (await owner.get(`/history?${query}`)).all("[data-game]")
      .map((row) => row.getAttribute("data-game")).sort();
  expect(await listed(""))
    .toEqual(
      "listed lost daily running paused arcade".split(" ").map((name) =>
        games[name].id
      ).sort(),
    );
  expect(await listed("table=beginner&sort=rate")).toEqual([games.listed.id]);
  expect((await owner.get("/stats?table=beginner")).find("main").textContent)
    .toMatch(/Last 100 games\s*1 of 1 won.*Best 3BV\/s.*Best efficiency/s);
  const week = await player().get("/leaderboard?period=week");
  expect(week.find("[data-rank]").getAttribute("data-game")).toBe(
    games.listed.id,
  );
});

test("nothing that was permanent gains a date, whatever its player does next", async () => {
  const { kv, owner, stored } = await sample();
  const permanent = async () =>
    (await contents(kv)).filter(({ value }) => !value.expiresAt)
      .map(({ key }) => key.join());
  const before = await permanent();
  await owner.get("/stats");
  const id = await owner.start();
  await owner.move(id, "E5");
  await owner.move(id, (await stored.cells(id)).mines[0]);
  expect(before).toHaveLength(8);
  expect(await permanent()).toEqual(expect.arrayContaining(before));
});
