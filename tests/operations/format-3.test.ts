import { expect, test } from "vitest";
import { gamesOn, text } from "../routes/support.ts";
import { storedSample } from "./sample.ts";
import { contents } from "./support.ts";

const { games, sample, linked, recovery, recording, race } = storedSample(
  "format-3",
  63,
);

test("the linked browser and the recovery code still lead to the player", async () => {
  const { owner, player } = await sample();
  const [phone, fresh] = [player(), player()];
  phone.cookies.set("player", linked);
  await fresh.post("/devices", { code: recovery });
  const listed = gamesOn(await owner.get("/history"));
  expect(listed).toEqual(
    expect.arrayContaining([games.best.id, games.writtenOff.id]),
  );
  for (const browser of [phone, fresh]) {
    expect(gamesOn(await browser.get("/history"))).toEqual(listed);
  }
  expect(gamesOn(await owner.get("/leaderboard?period=day"))).toEqual([
    games.best.id,
  ]);
});

test("the undo, the lesson, the drill and the recording are kept", async () => {
  const { owner } = await sample();
  expect((await owner.move(games.undone.id, "undo")).state("A1")).toBe(
    "hidden",
  );
  const page = await owner.get("/learn");
  expect([page.value("progress"), page.all("[name=drill]").length]).toEqual([
    1,
    1,
  ]);
  expect((await owner.get(`${recording}?move=1`)).status).toBe(200);
});

test("the race and the expedition go on, and the expedition has its replay", async () => {
  const { owner, stored } = await sample();
  await owner.move(
    games.race.id,
    (await stored.cells(games.race.id)).safe.join(" "),
  );
  expect((await owner.get(race)).all("[data-rank] b").map(text)).toEqual([
    "8.000 s",
    "10.000 s",
  ]);
  const { id, picture } = games.expedition;
  const { moves } = (await stored.game(id)).game;
  expect((await owner.move(id, "suit; end")).value("round")).toBe(3);
  expect((await owner.get(`/games/${id}/replay?move=${moves}`)).picture())
    .toEqual(picture);
});

test("erasing both players leaves nothing", async () => {
  const { kv, owner, player } = await sample();
  const friend = player();
  friend.cookies.set("player", "sample-friend-00000000");
  for (const each of [owner, friend]) {
    await each.post("/erase", { confirm: "on" });
  }
  expect(await contents(kv)).toEqual([]);
});
