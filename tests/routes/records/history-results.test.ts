import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { newRace } from "../matches/racing.ts";
import { clear, counts, gamesOn, start, text } from "../support.ts";

const resultsOn = async (player, path) =>
  (await player.get(path)).all("tbody th + td").map(text);

test.each(["hint", "odds", "pause; resume"])(
  "a ranked game that is cleared after `%s` is abandoned on every page",
  async (command) => {
    const world = await testApp();
    const me = world.player();
    const game = await start(world, me);
    await game.move(`E5; ${command}`);
    expect(await resultsOn(me, "/history?table=beginner"))
      .toEqual(["Abandoned became practice"]);
    world.clock.now += 9000;
    await clear(game);

    expect(await counts(me)).toMatchObject({ games: 1, wins: 0, abandoned: 1 });
    for (
      const query of ["", "table=beginner", "table=practice", "result=lost"]
    ) {
      expect(await resultsOn(me, `/history?${query}`))
        .toEqual(["Abandoned became practice, then cleared"]);
    }
    expect(await resultsOn(me, "/goodbye"))
      .toEqual(["Abandoned became practice, then cleared"]);
    expect(gamesOn(await me.get("/history?result=won"))).toEqual([]);
    expect((await me.get("/history.csv")).text).toMatch(
      /,beginner,.*,abandoned,/,
    );
  },
);

test("a game that was left, and then given a hint, is listed once in its table", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me);
  await game.move("E5");
  await (await start(world, me, { level: "expert" })).move("E5");
  await game.move("hint");
  await clear(game);
  expect(await counts(me)).toMatchObject({ games: 1, abandoned: 1 });
  expect(gamesOn(await me.get("/history?table=beginner"))).toEqual([game.id]);
});

test("only the first place in a race is called won", async () => {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  race.clock.now += 1000;
  await clear(ada);
  expect(await resultsOn(ada.me, "/history")).toEqual(["Finished"]);
  race.clock.now += 1000;
  await clear(bo);
  for (const path of ["/history", "/goodbye"]) {
    expect(await resultsOn(ada.me, path)).toEqual(["Won place 1 of 2"]);
    expect(await resultsOn(bo.me, path)).toEqual(["Finished place 2 of 2"]);
  }
  expect(gamesOn(await ada.me.get("/history?result=won"))).toEqual([ada.id]);
  expect(gamesOn(await bo.me.get("/history?result=won"))).toEqual([]);
  race.clock.now += 31 * DAY_MS;
  expect(await resultsOn(bo.me, "/history")).toEqual(["Finished"]);
});
