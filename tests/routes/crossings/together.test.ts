// One player who is in a club, a team and a duel at once.
import { expect, test } from "vitest";
import { removeName } from "../../../store/admin/moderation.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { codeOf, join } from "../accounts/pairing.ts";
import { makeClub, namesIn } from "../clubs/support.ts";
import { playDay } from "../daily/support.ts";
import { attribute, entriesOf, handle, idOf } from "../support.ts";

/** Zelda has made all three, and Bo has joined them. */
async function friends() {
  const world = await testApp();
  const [zelda, bo] = [world.player(), world.player()];
  const club = await makeClub(zelda, "Friends", "Zelda");
  await bo.post(`${club}/join`, { name: "Bo" });
  await playDay(world, zelda, { ms: 60_000 });
  const made = (kind) =>
    zelda.post("/matches", {
      kind,
      name: "Zelda",
      club: club.split("/").at(-1),
      level: "intermediate",
    });
  const paths = { club };
  const games = {};
  for (const kind of ["team", "duel"]) {
    const id = (await made(kind)).location.split("/").at(-1);
    paths[kind] = `/matches/${id}`;
    games[kind] = idOf(await bo.submit(`${paths[kind]}/join`, { name: "Bo" }));
    await zelda.move(games[kind], "H8");
  }
  const pages = [
    ...Object.values(paths),
    ...Object.values(games).map((id) => `/games/${id}`),
    "/matches",
    "/daily",
    "/",
  ];
  /** The pages of a player's that fail, and those that show a name. */
  async function survey(player, name) {
    const replies = await Promise.all(pages.map((path) => player.get(path)));
    return {
      failing: pages.filter((_, i) => replies[i].status >= 400),
      naming: pages.filter((_, i) => replies[i].text.includes(name)),
    };
  }
  return { world, zelda, bo, club, games, survey };
}

async function clearsTeamBoard(world, player, id) {
  const game = handle(world, player, id);
  const { safe } = await game.cells();
  await game.move(safe.slice(0, 150).join(" "));
  await game.move(safe.slice(150).join(" "));
  return (await game.page()).gameStatus();
}

test("erasing her leaves her name nowhere, and the others go on", async () => {
  const { world, zelda, bo, club, games, survey } = await friends();
  expect((await survey(bo, "Zelda")).naming.length).toBeGreaterThan(4);
  await zelda.post("/erase", { confirm: "on" });
  expect(await survey(bo, "Zelda")).toEqual({ failing: [], naming: [] });
  expect(JSON.stringify(await entriesOf(world.kv))).not.toContain("Zelda");
  expect(await namesIn(bo, club)).toEqual(["Bo"]);
  expect(await clearsTeamBoard(world, bo, games.team)).toBe("won");
  const duel = await handle(world, bo, games.duel).page();
  expect(duel.gameStatus()).toBe("won");
  expect(duel.text).toContain("Your opponent resigned, so you won.");
  expect((await bo.get("/history?result=won")).text).toContain(games.duel);
  expect((await bo.get(`/games/${games.duel}/replay`)).status).toBe(200);
});

test("a duel whose two players become one is over", async () => {
  const { world, zelda, bo, games } = await friends();
  await join(zelda, await codeOf(bo));
  expect((await handle(world, zelda, games.duel).page()).gameStatus())
    .toBe("won");
});

test("the operator's removal of her name reaches every page", async () => {
  const { world, bo, survey } = await friends();
  const db = patientDatabase(world.kv);
  await removeName((work) => db.transact(world.clock.now, work), "Zelda");
  expect(await survey(bo, "Zelda")).toEqual({ failing: [], naming: [] });
});

test("merged into another player, she keeps her seats and her club", async () => {
  const { world, zelda, club, games, survey } = await friends();
  const laptop = world.player();
  await laptop.start();
  await join(zelda, await codeOf(laptop));
  expect((await survey(laptop, "Zelda")).failing).toEqual([]);
  expect((await namesIn(laptop, club)).sort()).toEqual(["Bo", "Zelda"]);
  expect(
    attribute(await laptop.get(`/games/${games.duel}`), "#turn", "data-value"),
  )
    .toMatch(/you|them/);
  expect(await clearsTeamBoard(world, laptop, games.team)).toBe("won");
});

test("merged with her own opponent, she is one member and no page fails", async () => {
  const { world, zelda, bo, club, games, survey } = await friends();
  await join(zelda, await codeOf(bo));
  expect((await survey(zelda, "Zelda")).failing).toEqual([]);
  expect(await namesIn(zelda, club)).toHaveLength(1);
  expect(await clearsTeamBoard(world, zelda, games.team)).toBe("won");
});
