import { expect, test } from "vitest";
import { rowsOf } from "../routes/clubs/support.ts";
import { rows } from "../routes/support.ts";
import { storedSample } from "./sample.ts";
import { contents } from "./support.ts";

const { games, sample, friend, club, race } = storedSample("format-4", 91);

test("the club, the streak, the rating and the table of hexagons are kept", async () => {
  const { owner } = await sample();
  const today = rowsOf(await owner.get(club), "#club-today");
  expect(today.map(([name]) => name).sort()).toEqual(["Ada", "Bo"]);
  expect((await owner.get("/daily")).value("streak")).toBe(1);
  expect((await owner.get("/learn")).value("rating")).toBeGreaterThan(800);
  expect(await rows(owner, "beginner-hex")).toEqual(["Ada: 9.000 s"]);
});

test("the team, the duel and the race go on", async () => {
  const { owner, stored } = await sample();
  const clear = async ({ id }) => {
    const { safe } = await stored.cells(id);
    await owner.move(id, safe.slice(0, 150).join(" "));
    await owner.move(id, safe.slice(-150).join(" "));
    return owner.get(`/games/${id}`);
  };
  const team = await clear(games.team);
  expect([team.gameStatus(), team.value("lives")]).toEqual(["won", 2]);
  expect((await clear(games.race)).gameStatus()).toBe("won");
  expect((await owner.get(race)).all("[data-computer=steady]")).toHaveLength(1);
  const duel = await owner.get(`/games/${games.duel.id}`);
  expect(duel.all("[data-found]").map(({ dataset }) => dataset.found).sort())
    .toEqual(["0", "3"]);
});

test("a fair guess still spares what an undo closed", async () => {
  const { owner, stored } = await sample();
  await owner.move(games.fair.id, "A2");
  expect((await stored.cells(games.fair.id)).mines).toEqual(["B2"]);
});

test("erasing both players leaves nothing that names either", async () => {
  const { kv, owner, player } = await sample();
  const other = player();
  other.cookies.set("player", friend);
  for (const each of [owner, other]) {
    await each.post("/erase", { confirm: "on" });
  }
  const kinds = new Set((await contents(kv)).map(({ key }) => key[0]));
  expect([...kinds]).toEqual(["daily", "times"]);
});
