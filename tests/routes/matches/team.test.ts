import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  CHINESE,
  clear,
  englishIn,
  handle,
  idOf,
  press,
  text,
} from "../support.ts";
import { newTeam, openedBy, teamUnderWay } from "./teams.ts";

const newsIn = (reply) => reply.all("#partner-moves p").map(text);

describe("seats", () => {
  test("the maker plays at once, on a board that needs no guess", async () => {
    const { games: [ada], stored, id } = await newTeam([]);
    const page = await ada.page();
    expect(page.gameStatus()).toBe("ready");
    expect(page.value("lives")).toBe(3);
    expect(text(page.find("h1"))).toBe("Intermediate · Team game");
    expect((await ada.move("H8")).gameStatus()).toBe("playing");
    expect((await stored.game(id)).game.options.source.deal).toBe("no-guess");
  });

  test("the game's own link invites a friend, and shows them no board", async () => {
    const team = await teamUnderWay([]);
    const bo = team.player();
    expect((await bo.get(`/games/${team.id}`)).location).toBe(team.path);
    expect((await bo.move(team.id, team.safe[0])).status).toBe(404);
    const invitation = await bo.get(team.path);
    expect(invitation.find("#board")).toBeNull();
    expect(attribute(invitation, "[property='og:title']", "content"))
      .toBe("Ada invites you to clear a Minesweeper board together");
    const game = await press(bo, invitation, "Join the team", { name: "Bo" });
    expect(game.picture()).toEqual((await team.games[0].page()).picture());
    expect(attribute(await bo.get(team.path), "a[data-own-game]", "href"))
      .toBe(`/games/${team.id}`);
  });

  test("no way leads to the mines while the game runs", async () => {
    const { games, id, player } = await teamUnderWay(["Bo"]);
    for (const who of [games[0].me, games[1].me, player()]) {
      for (const part of ["replay", "board.txt", "board.mbf"]) {
        expect((await who.get(`/games/${id}/${part}`)).status).toBe(404);
      }
      expect((await who.post("/games", { retry: id })).status).toBe(404);
    }
  });

  test("a thirteenth player waits until somebody leaves, who can then not come back", async () => {
    const team = await newTeam([..."BCDEFGHIJKL"]);
    expect((await team.join("M")).joined.status).toBe(409);
    await team.games[1].me.post(`${team.path}/leave`);
    expect((await team.join("M")).joined.status).toBe(303);
    expect((await team.join("B", team.games[1].me)).joined.status).toBe(409);
  });

  test("someone who leaves and comes back has their seat and their cells", async () => {
    const team = await teamUnderWay(["Bo"]);
    const [ada, bo] = team.games;
    await bo.move(team.beside);
    const before = await ada.page();
    await bo.me.post(`${team.path}/leave`);
    expect((await bo.move(team.mine)).status).toBe(404);
    await team.join("Bo", bo.me);
    expect(openedBy(await ada.page())).toEqual(openedBy(before));
    expect(newsIn(await ada.poll(before.seen())))
      .toEqual(["Bo has left.", "Bo has joined."]);
  });

  test("a custom size is taken, and a bad one comes back with its cause", async () => {
    const size = { level: "custom", width: 7, height: 5, mines: 4 };
    const { games: [ada] } = await newTeam([], size);
    expect((await ada.page()).picture()).toHaveLength(5);
    const fields = { kind: "team", name: "Ada", ...size, mines: 99 };
    const refused = await ada.me.post("/matches", fields);
    expect(refused.status).toBe(400);
    expect(attribute(refused, "[aria-invalid]", "name")).toBe("mines");
  });

  test("the clock stands still while nobody moves", async () => {
    const { games: [ada], clock, beside } = await teamUnderWay([]);
    clock.now += 24 * 3600_000;
    expect((await ada.page()).value("clock")).toBe(30_000);
    await ada.move(beside);
    clock.now += 2000;
    expect((await ada.page()).value("clock")).toBe(32_000);
  });
});

describe("the rules", () => {
  test("a mine costs one of three lives and stays shown, and the others are told", async () => {
    const { games: [ada, bo], mines, seen } = await teamUnderWay(["Bo"]);
    expect(await bo.say(mines[0])).toBe(
      `Mine at ${mines[0]}. 2 lives left.`,
    );
    const poll = await ada.poll(seen);
    expect(poll.state(mines[0])).toBe("exploded");
    expect(poll.value("lives")).toBe(2);
    expect(newsIn(poll)).toEqual([
      `Bo hit a mine at ${mines[0]}. 2 lives left.`,
    ]);
    await bo.move(`${mines[1]} ${mines[2]}`);
    const end = await ada.poll(poll.seen());
    expect(end.gameStatus()).toBe("lost");
    expect(end.said()).toBe(`Mine at ${mines[2]}. The team ran out of lives.`);
  });

  test.each(["pause", "hint", "odds", "undo", "end", "detect A1"])(
    "%s is refused in words",
    async (command) => {
      const { games: [ada], seen } = await teamUnderWay([]);
      expect(await ada.say(command)).toMatch(/^A team game has no hints/);
      expect((await ada.page()).seen()).toBe(seen);
    },
  );

  test("a flag says whose it is", async () => {
    const { games: [ada, bo], mine } = await teamUnderWay(["bo"]);
    await bo.move(`flag ${mine}`);
    const cell = (await ada.page()).find(`#${mine}`);
    expect(cell.getAttribute("aria-label")).toBe(`${mine}, flag, placed by bo`);
    expect(cell.querySelector(".seat").getAttribute("data-initial")).toBe("B");
  });

  test("pointing changes no cell, and is told by a poll and by a plain form", async () => {
    const { games: [ada, bo], mine, beside, seen } = await teamUnderWay(["Bo"]);
    const own = await bo.plain({ cell: mine, tool: "point" });
    expect(own.said()).toBe(`Pointed at ${mine}.`);
    expect(own.state(mine)).toBe("hidden");
    expect(attribute(own, "[name=tool][checked]", "value")).toBe("open");
    expect(newsIn(await ada.poll(seen))).toEqual([`Bo points at ${mine}.`]);
    const page = await ada.plain({ cell: beside, seen });
    expect(page.said()).toMatch(
      new RegExp(`^${beside}: .* Bo points at ${mine}.$`),
    );
    expect(attribute(page, `#${mine} .seat`, "data-marks")).toBe("point");
  });

  test("status sums up the partners' moves since one's own", async () => {
    const { games: [ada, bo], mines } = await teamUnderWay(["Bo", "Cy"]);
    await bo.move(`flag ${mines[0]} ${mines[1]}; ${mines[2]}`);
    expect(await ada.say("status")).toMatch(
      /You’re playing with Bo and Cy\. Since your last move, Bo placed 2 flags and hit 1 mine\.$/,
    );
    await ada.move(`flag ${mines[3]}`);
    expect((await press(ada.me, await ada.page(), "#refresh")).said())
      .toMatch(/Nobody has opened or flagged a cell since your last move\.$/);
  });
});

test("nothing on a team's pages is left in English", async () => {
  const world = await testApp();
  const me = world.player(CHINESE);
  const first = await me.submit("/matches", { kind: "team", name: "小明" });
  const game = handle(world, me, idOf(first));
  const pages = [
    first,
    await me.get(`/matches/${game.id}`),
    await me.get("/matches"),
  ];
  await game.move("E5");
  pages.push(
    await game.move("指出 A1; 状态"),
    await clear(game),
    await me.get(`${game.path}/replay?move=1`),
  );
  for (const page of pages) page.find("#keys")?.remove();
  expect(pages.flatMap(englishIn)).toEqual([]);
});
