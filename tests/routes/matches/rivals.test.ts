// Racing the computer, and an earlier try.
import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  CHINESE,
  clear,
  englishIn,
  handle,
  newGame,
  press,
  start,
  text,
  win,
} from "../support.ts";
import { newRace, newsOf, standingsIn } from "./racing.ts";

async function raceAgainst(rival, { world, me, ...fields } = {}) {
  world ??= await testApp();
  me ??= world.player();
  const { location: path } = await me.post("/matches", {
    kind: "race",
    rival,
    ...fields,
  });
  world.clock.now += 3000;
  const game = handle(
    world,
    me,
    (await me.get(path)).location.split("/").at(-1),
  );
  return { world, me, path, game, clock: world.clock };
}

const rivalIn = (reply) =>
  Number(attribute(reply, "[data-computer]", "data-progress"));
const rivalSeconds = (reply) =>
  parseFloat(text(reply.find("[data-computer] b")));

describe("the computer", () => {
  test("is two presses from the front page, with no name and no lobby", async () => {
    const me = (await testApp()).player();
    const link = (await me.get("/")).find("a[href='/matches/computer']");
    const page = await press(
      me,
      await me.get(link.getAttribute("href")),
      "Steady",
    );
    expect(text(page.find("#state"))).toBe("The race starts in 3 seconds.");
    expect(standingsIn(page)).toEqual(["You 0", "Computer (steady) 0"]);
  });

  test("moves on with the clock alone, and its finish does not close the race", async () => {
    const { game, clock } = await raceAgainst("fast", {
      level: "intermediate",
    });
    const seen = [];
    for (let i = 0; i < 12; i++, clock.now += 10_000) {
      seen.push(rivalIn(await game.poll(1)));
    }
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect({ first: seen[0], last: seen.at(-1) }).toEqual({
      first: 0,
      last: 100,
    });
    expect(new Set(seen).size).toBeGreaterThan(3);
    clock.now += 30 * 60_000;
    expect(newsOf(await game.page())).toMatch(
      /^Computer \(fast\) finished in [\d.]+ s\.$/,
    );
    expect(newsOf(await clear(game))).toMatch(
      /^Computer \(fast\) won the race/,
    );
  });

  test("is not waited for, and beats a finish whose penalties make it slower", async () => {
    const clean = await raceAgainst("slow");
    expect(newsOf(await clear(clean.game))).toBe("You won the race.");
    const { game } = await raceAgainst("fast");
    await game.move((await game.cells()).mines.join(" "));
    expect(newsOf(await clear(game))).toMatch(
      /^Computer \(fast\) won the race/,
    );
  });

  test("is slower or faster as chosen", async () => {
    const seconds = [];
    for (const rival of ["fast", "steady", "slow"]) {
      seconds.push(
        rivalSeconds(await (await raceAgainst(rival)).game.move("end")),
      );
    }
    expect(seconds[1]).toBeGreaterThan(1.5 * seconds[0]);
    expect(seconds[2]).toBeGreaterThan(1.5 * seconds[1]);
  });

  test.each(["square", "hex"])(
    "at the player's own pace takes about as long as their last wins, on a %s grid",
    async (grid) => {
      const won = await newGame({ grid });
      await win(won, 100_000);
      const { game } = await raceAgainst("own", {
        world: won.world,
        me: won.me,
        grid,
      });
      expect(Math.abs(rivalSeconds(await game.move("end")) - 100))
        .toBeLessThanOrEqual(8);
    },
  );

  test("comes to the rematch with its wins", async () => {
    const { me, path, game } = await raceAgainst("slow");
    await game.move("end");
    const page = await me.submit(`${path}/rematch`);
    expect(text(page.find("#state"))).toBe("The race starts in 3 seconds.");
    expect(text(page.find("[data-computer] td:last-child"))).toBe("1");
  });

  test("can be added to a lobby of friends, and removed, by its host", async () => {
    const race = await newRace(["Bo"]);
    const add = (rival, player = race.host) =>
      player.post(`${race.path}/rival`, { rival });
    for (const rival of ["slow", "fast", "fast", "own"]) await add(rival);
    await race.host.post(`${race.path}/remove`, { racer: "own" });
    expect((await add("steady", race.players[1])).status).toBe(409);
    expect((await add("hard")).status).toBe(400);
    await race.run();
    expect((await add("steady")).status).toBe(409);
    race.clock.now += 600_000;
    expect(await race.standings()).toEqual([
      "Computer (fast) 100",
      "Computer (slow) 100",
      "Ada 0",
      "Bo 0",
    ]);
  });

  test("comes and goes without changing the lobby's news, which would be spoken again", async () => {
    const { host, path } = await newRace(["Bo"]);
    const news = async () => newsOf(await host.get(path));
    await host.post(`${path}/rival`, { rival: "slow" });
    expect(await news()).toBe("Bo has joined: 2 players.");
    await host.post(`${path}/remove`, { racer: "slow" });
    expect(await news()).toBe("Bo has joined: 2 players.");
  });

  test("speaks Chinese", async () => {
    const world = await testApp();
    const { me, path, game } = await raceAgainst("own", {
      world,
      me: world.player(CHINESE),
    });
    const pages = [
      await me.get("/matches/computer"),
      await game.page(),
      await game.move("end"),
      await me.get(path),
    ];
    expect(pages.flatMap(englishIn)).toEqual([]);
  });
});

describe("a retry", () => {
  async function retried(end) {
    const first = await newGame({ level: "intermediate" });
    await first.move("E5");
    const cells = await first.cells();
    first.clock.now += 10_000;
    await first.move(cells.safe.slice(0, 108).join(" "));
    first.clock.now += 10_000;
    await end(first, cells);
    return {
      first,
      retry: await start(first.world, first.me, { retry: first.id }),
    };
  }
  const ghostIn = (reply) => Number(standingsIn(reply)[1].split(" ").at(-1));

  test("races the earlier try from its own first click, and says who was faster", async () => {
    const { first: { clock }, retry } = await retried(clear);
    clock.now += 60_000;
    expect(standingsIn(await retry.page())).toEqual(["You 0", "Earlier try 0"]);
    const opened = await retry.move("E5");
    expect(standingsIn(opened)[0]).toBe(`You ${ghostIn(opened)}`);
    clock.now += 10_000;
    expect(ghostIn(await retry.poll(1))).toBeGreaterThanOrEqual(50);
    expect(await retry.say("status")).toMatch(
      /You are at \d+%, and the earlier try at \d+%\./,
    );
    clock.now += 2500;
    expect(newsOf(await clear(retry))).toBe(
      "7.5 s faster than the earlier try.",
    );
  });

  test("of a lost game says when the player is past it", async () => {
    const { first: { clock }, retry } = await retried((game, { mines }) =>
      game.move(mines[0])
    );
    await retry.move("E5");
    clock.now += 20_000;
    expect(newsOf(await retry.poll(1))).toBe("The earlier try got no further.");
    expect(newsOf(await clear(retry))).toBe("You’re past the earlier try.");
  });

  test("that plays on from some move has no ghost", async () => {
    const { first } = await retried(clear);
    const on = await start(first.world, first.me, { retry: first.id, move: 1 });
    expect((await on.page()).find("#ghost")).toBeNull();
  });
});
