import { describe, expect, test } from "vitest";
import { range } from "../../faults/playing.ts";
import { dump } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  causeOf,
  CHINESE,
  clear,
  englishIn,
  gamesOn,
  HTMX,
  press,
  start,
  text,
} from "../support.ts";
import { newRace, showUp, standingsIn, stateOf, waysTo } from "./racing.ts";

const MINUTE_MS = 60_000;

describe("together", () => {
  test("the front page is one press from a lobby, once a name is known", async () => {
    const me = (await testApp()).player();
    const form = await press(me, await me.get("/"), "Race a friend");
    const lobby = await press(me, form, "Together", { name: "<b>Ada" });
    expect(standingsIn(lobby)).toEqual(["<b>Ada 0"]);
    expect(attribute(lobby, ".share input", "value")).toMatch(
      /^http:..game.test.races.\w{16}$/,
    );
    expect((await press(me, await me.get("/"), "Race a friend")).find(".qr"))
      .not.toBeNull();
    expect((await me.post("/races", { name: " " })).status).toBe(400);
  });

  test("nobody has a game before the start, and then all have one opening and one clock", async () => {
    const { host, players: [, bo], path, clock, kv, gameOf } = await newRace([
      "Bo",
    ]);
    expect(causeOf(await bo.post(`${path}/start`))[0]).toBe(409);
    await host.post(`${path}/start`, { level: "intermediate" });
    clock.now += 4999;
    for (
      const reply of [
        await bo.get(path),
        await bo.submit(`${path}/join`, { name: "Bo" }),
      ]
    ) {
      expect([
        text(reply.find("#state")),
        attribute(reply, "[http-equiv=refresh]", "content"),
      ])
        .toEqual(["The race starts in 1 second.", `1; url=${path}?waited=on`]);
    }
    expect(await dump(kv, ["game"])).toEqual([]);
    clock.now += 1;
    const early = await gameOf(host);
    clock.now += 3000;
    const pages = [await early.page(), await (await gameOf(bo)).page()];
    expect(pages[0].picture()).toEqual(pages[1].picture());
    expect(pages.map((page) => [page.value("clock"), page.value("mines-left")]))
      .toEqual([[3000, 40], [3000, 40]]);
  });

  test("the lobby tells who has come, namesakes apart, and the game that the race is on", async () => {
    const race = await newRace(["Ada"]);
    expect(text((await race.host.get(race.path)).find("#race-news")))
      .toBe("Ada (2) has joined: 2 players.");
    const page = await (await race.run())[0].page();
    expect(page.said()).toMatch(
      /^The race is on\. \w+: blank\. Opened \d+ cells\.$/,
    );
    expect(page.find("#face").closest("form").getAttribute("action")).toBe(
      race.path,
    );
  });

  test("every page that waited is led to the game, though another made it first", async () => {
    const race = await newRace(["Bo"]);
    const poll = attribute(
      await race.host.submit(`${race.path}/start`),
      "[hx-get]",
      "hx-get",
    );
    race.clock.now += 5000;
    const game = await race.gameOf(race.host);
    const { location } = await race.host.get(poll, HTMX);
    expect((await race.host.get(location)).location).toBe(game.path);
    expect(attribute(await race.host.get("/history"), "main details a", "href"))
      .toBe(race.path);
  });

  test("a mine costs ten seconds, stays shown, and counts for a chord", async () => {
    const [game] = await (await newRace([])).run();
    const { mines } = await game.cells();
    const reply = await game.move(mines[0]);
    expect([
      reply.said(),
      reply.gameStatus(),
      reply.state(mines[0]),
      reply.value("clock"),
    ])
      .toEqual([
        `Mine at ${mines[0]}. 10 seconds added.`,
        "playing",
        "exploded",
        10_000,
      ]);
    await game.move(mines.slice(1).join(" "));
    let page = await game.page();
    for (let i = 0; i < 20 && page.gameStatus() === "playing"; i++) {
      const open = page.all("[name=cell]").filter((c) =>
        /\d/.test(c.getAttribute("data-state"))
      );
      page = await game.move(`chord ${open.map(({ id }) => id).join(" ")}`);
    }
    expect([page.gameStatus(), page.value("clock")]).toEqual(["won", 100_000]);
  });

  test.each(["hint", "nudge", "why", "odds", "undo", "pause"])(
    "there is no %s",
    async (verb) => {
      const [game] = await (await newRace(["Bo"])).run();
      expect((await game.page()).find(`[value=${verb}]`)).toBeNull();
      expect(await game.say(verb)).toBe(
        "A race has no help, undo, pause or detector.",
      );
      await game.move("end");
      expect((await game.move(verb)).location).toBeNull();
    },
  );

  test("finishers rank by time with penalties and the rest by progress, in no table", async () => {
    const race = await newRace(["Bo", "Cy", "Di"], { level: "intermediate" });
    const [ada, bo, cy, di] = await race.run();
    const { mines, safe } = await ada.cells();
    await ada.move(mines[0]);
    await clear(ada);
    race.clock.now += 9000;
    await clear(bo);
    await di.move(safe.slice(0, 150).join(" "));
    await cy.move("end");
    expect((await race.standings()).join()).toMatch(
      /^Bo 100,Ada 100,Di \d\d,Cy 0$/,
    );
    expect((await bo.enter("Bo")).status).toBe(409);
    expect((await bo.me.get("/stats")).find("[data-table]")).toBeNull();
    expect(gamesOn(await bo.me.get("/history"))).toEqual([bo.id]);
  });

  test("it ends when all have finished or left", async () => {
    const race = await newRace(["Bo", "Cy"]);
    const [ada, bo, cy] = await race.run();
    await clear(ada);
    await bo.move("end");
    expect(await stateOf(ada.me, race.path)).toContain("The race is on");
    await (await start(race.world, cy.me, { leaves: cy.id })).move("E5");
    expect(await stateOf(ada.me, race.path)).toBe("The race has ended.");
    expect(causeOf(await race.join(race.player(), "Late"))).toEqual([
      409,
      "The race has ended.",
    ]);
  });

  test("it ends five minutes after the first finish, and takes no later move", async () => {
    const race = await newRace(["Bo"]);
    const [ada, bo] = await race.run();
    await clear(ada);
    await showUp(bo);
    race.clock.now += 5 * MINUTE_MS - 1;
    expect((await bo.move("status")).gameStatus()).toBe("playing");
    race.clock.now += 1;
    const reply = await clear(bo);
    expect([reply.gameStatus(), reply.said()])
      .toEqual(["lost", "The game is over. The race has ended."]);
    expect(await race.standings()).toEqual(["Ada 100", "Bo 0"]);
  });

  test("a host who leaves, or only goes away, strands nobody", async () => {
    const { host, players: [, bo, cy], path, clock } = await newRace([
      "Bo",
      "Cy",
    ]);
    clock.now += 50_000;
    await host.get(`${path}/standings`, HTMX);
    clock.now += 59_999;
    expect(await stateOf(cy, path)).toContain("Waiting for the host");
    clock.now += 1;
    expect(await stateOf(cy, path)).toContain("The host is away");
    await host.post(`${path}/leave`);
    expect(await stateOf(bo, path)).toContain("start when everyone is here");
    expect(text((await bo.submit(`${path}/start`)).find("#state"))).toContain(
      "starts in 5",
    );
  });

  test("forty who join at once take thirty seats, and a second join takes none", async () => {
    const race = await newRace([]);
    const replies = await Promise.all(
      range(40).map((n) => race.join(race.player(), `P${n}`)),
    );
    const full = replies.filter(({ status }) => status !== 303).map(causeOf);
    expect(full).toEqual(
      range(11).map(() => [409, "This race is full: it has 30 racers."]),
    );
    expect((await race.join(race.host, "Ada")).status).toBe(303);
    expect(await race.standings()).toHaveLength(30);
    expect(await stateOf(race.player(), race.path)).toContain("is full");
  });

  test("a rematch takes along those who look, with a running score", async () => {
    const race = await newRace(["Bo", "Cy"]);
    const [ada, bo, cy] = await race.run();
    expect((await bo.me.post(`${race.path}/rematch`)).status).toBe(409);
    for (const game of [bo, ada, cy]) {
      race.clock.now += 1000;
      await clear(game);
    }
    const [next, again] = await Promise.all(
      range(2).map(async () =>
        (await ada.me.post(`${race.path}/rematch`)).location
      ),
    );
    expect(again).toBe(next);
    expect((await bo.poll(0)).location).toBe(race.path);
    expect((await bo.me.get(race.path)).location).toBe(next);
    // Back shows the old results, and does not bounce.
    expect((await bo.me.get(race.path)).status).toBe(200);
    race.players.pop();
    for (const game of (await race.run(next)).toReversed()) {
      race.clock.now += 1000;
      await clear(game);
    }
    const rows = (await bo.me.get(next)).all("[data-rank]");
    expect(
      rows.map((
        row,
      ) => [text(row.querySelector("bdi")), text(row.lastElementChild)]),
    )
      .toEqual([["Bo", "2"], ["Ada", "0"]]);
  });
});

test("until it ends, only finishers get the layout, by any way", async () => {
  const race = await newRace(["Bo", "Cy", "Di"]);
  const [ada, bo, cy, di] = await race.run();
  await clear(ada);
  await clear(bo);
  const quit = await cy.move("end");
  const retry = await start(race.world, ada.me, { retry: ada.id });
  await retry.move("end");
  expect(quit.all("[data-state=mine], [href$=replay]")).toEqual([]);
  expect(await waysTo(cy.me, cy)).toEqual([404]);
  for (const player of [cy.me, di.me, race.player()]) {
    for (const game of [ada, retry]) {
      expect([await waysTo(player, game), (await player.get(game.path)).status])
        .toEqual([[404], 404]);
    }
    expect((await player.get(race.path)).text).not.toContain(ada.id);
  }
  expect(await waysTo(bo.me, ada)).toEqual([200]);
  expect(await waysTo(bo.me, di)).toEqual([404]);
  race.clock.now += 5 * MINUTE_MS;
  const stranger = race.player();
  const replays = (await stranger.get(race.path)).all("[href$=replay]");
  expect(replays).toHaveLength(4);
  for (const game of [ada, cy, di]) {
    expect(await waysTo(stranger, game)).toEqual([200]);
  }
});

test("every page of a race speaks Chinese", async () => {
  const world = await testApp();
  const [me, other] = [world.player(CHINESE), world.player(CHINESE)];
  const { location: path } = await me.post("/races", { name: "小明" });
  const pages = [
    await me.get("/races"),
    await me.get(path),
    await other.get(path),
  ];
  pages.push(await me.submit(`${path}/start`));
  world.clock.now += 5000;
  const id = (await me.get(path)).location.split("/").at(-1);
  pages.push(
    await me.move(id, "status"),
    await me.move(id, "end"),
    await me.get(path),
  );
  expect(pages.flatMap(englishIn)).toEqual([]);
});
