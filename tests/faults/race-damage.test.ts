// A damaged record beside a race stops nobody's racing.
import { expect, test } from "vitest";
import { newRace } from "../routes/matches/racing.ts";
import { clear, text } from "../routes/support.ts";

const DAMAGED = { format: 1, data: "damaged" };
const idOf = (path) => path.split("/").at(-1);

test("with one racer's progress damaged, the standings are right and the race goes on", async () => {
  const race = await newRace(["Bo", "Cy"], { level: "intermediate" });
  const [ada, bo, cy] = await race.run();
  await bo.move((await bo.cells()).safe.slice(0, 100).join(" "));
  const before = await race.standings();
  expect(before[0]).toMatch(/^Bo [1-9]/);
  await race.kv.set(["progress", idOf(race.path), bo.id], DAMAGED);

  expect(await race.standings()).toEqual(before);
  expect((await clear(ada)).gameStatus()).toBe("won");
  expect((await cy.move("end")).gameStatus()).toBe("lost");
  expect((await clear(bo)).gameStatus()).toBe("won");
  expect(await race.standings()).toEqual(["Ada 100", "Bo 100", "Cy 0"]);
});

test("a lobby starts though the note of its host's last visit is damaged", async () => {
  const race = await newRace(["Bo"]);
  await race.kv.set(["lobby", idOf(race.path)], DAMAGED);
  const [ada] = await race.run();
  expect((await ada.page()).gameStatus()).toBe("playing");
});

async function withRematch() {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  await clear(ada);
  await clear(bo);
  const { location } = await ada.me.post(`${race.path}/rematch`);
  return { race, bo, rematch: location };
}

test("a race whose rematch is damaged shows its results, and can have another", async () => {
  const { race, bo, rematch } = await withRematch();
  await race.kv.set(["race", idOf(rematch)], DAMAGED);
  expect(text((await bo.me.get(race.path)).find("#state")))
    .toBe("The race has ended.");
  const lobby = await bo.me.submit(`${race.path}/rematch`);
  expect(text(lobby.find("h1"))).toBe("Rematch");
});

test("a rematch can be joined though the race before it is damaged", async () => {
  const { race, bo, rematch } = await withRematch();
  await race.kv.set(["race", idOf(race.path)], DAMAGED);
  const lobby = await bo.me.submit(`${rematch}/join`, { name: "Bo" });
  expect(lobby.all("[data-rank] bdi").map(text)).toEqual(["Ada", "Bo"]);
});
