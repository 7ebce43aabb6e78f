import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  CHINESE,
  clear,
  englishIn,
  entriesOf,
  gamesOn,
  handle,
  idOf,
  press,
  text,
} from "../support.ts";
import { newTeam, openedBy, teamUnderWay } from "./teams.ts";

const newsIn = (reply) => reply.all("#partner-moves p").map(text);
const cellsIn = (reply) => reply.all("[name=cell]").map(({ id }) => id);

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

describe("crossing moves", () => {
  test("two plain flags on one cell leave a flag", async () => {
    const { games, mine, seen } = await teamUnderWay(["Bo"]);
    const click = { cell: mine, tool: "flag", seen, key: "move3" };
    for (const game of games) {
      expect((await game.plain(click)).state(mine)).toBe("flag");
    }
  });

  test("two plain clicks that take one flag away leave none", async () => {
    const { games, mine } = await teamUnderWay(["Bo"]);
    for (const { me } of games) {
      await me.post("/settings", { question_marks: "off" });
    }
    const seen = (await games[0].move(`flag ${mine}`)).seen();
    for (const game of games) {
      expect((await game.plain({ cell: mine, tool: "flag", seen })).state(mine))
        .toBe("hidden");
    }
  });

  test.each(["open", "flag"])(
    "a click with the %s tool on what a partner has just opened is no chord",
    async (tool) => {
      const { games: [ada, bo], beside, seen } = await teamUnderWay(["Bo"]);
      const picture = (await bo.plain({ cell: beside, seen })).picture();
      const page = await ada.plain({ cell: beside, tool, seen });
      expect(page.said()).toBe(`${beside} is already open.`);
      expect(page.picture()).toEqual(picture);
    },
  );

  test("a chord over a flag that its player has not seen is refused, also when sent again", async () => {
    const { games: [ada, bo], one, beside, seen } = await teamUnderWay(["Bo"]);
    const now = (await bo.move(`flag ${beside}`)).seen();
    const reply = await ada.move(`chord ${one}`, { key: "tab-1", seen });
    expect(reply.said()).toMatch(/^A partner has just changed the flags/);
    const again = await ada.move(`chord ${one}`, { key: "tab-1", seen: now });
    expect(again.said()).toBe(reply.said());
    expect(again.value("lives")).toBe(3);
  });

  test("a chord goes by the version that the player saw, where the page has a later one", async () => {
    const { games: [ada, bo], one, beside, seen: saw } = await teamUnderWay([
      "Bo",
    ]);
    const seen = (await bo.move(`flag ${beside}`)).seen();
    expect((await ada.move(`chord ${one}`, { seen, saw })).value("lives")).toBe(
      3,
    );
    expect((await ada.move(`chord ${one}`, { seen })).value("lives")).toBe(2);
  });

  test("a flag that both placed does not stop the second one's chord", async () => {
    const { games: [ada, bo], one, mine, beside, seen } = await teamUnderWay([
      "Bo",
    ]);
    await bo.move(`flag ${mine}`, { seen });
    const reply = await ada.move(`flag ${mine}; chord ${one}`, { seen });
    expect(reply.state(beside)).toMatch(/^\d$/);
  });

  test("of two first cells, the second is not risked", async () => {
    const { games: [ada, bo] } = await newTeam(["Bo"]);
    const seen = (await bo.page()).seen();
    await ada.move("H8", { seen });
    const { mines, safe } = await ada.cells();
    expect((await bo.move(mines[0], { seen })).said()).toMatch(
      /^A partner opened the first cell/,
    );
    expect((await ada.move(safe[0], { seen })).state(safe[0])).toMatch(/^\d$/);
  });

  test("a post is played once, however many partners post in between", async () => {
    const { games: [ada, ...others], mines } = await teamUnderWay([
      ..."BCDEFGHIJKL",
    ]);
    await ada.move(`flag ${mines[0]}`, { key: "tab-1" });
    for (const game of others) {
      await game.move(`unmark ${mines[0]}`, { key: "tab-1" });
    }
    const again = await ada.move(`flag ${mines[0]}`, { key: "tab-1" });
    expect(again.state(mines[0])).toBe("hidden");
  });

  test("a player who is a few moves behind gets those cells alone", async () => {
    const { games: [ada, bo], mines, seen } = await teamUnderWay(["Bo"]);
    for (const mine of mines.slice(0, 3)) await bo.move(`flag ${mine}`);
    expect(cellsIn(await ada.poll(seen)).sort()).toEqual(
      mines.slice(0, 3).sort(),
    );
    const reply = await ada.move(`flag ${mines[3]}`, {
      seen,
      key: "tab-1",
      earlier: "[]",
    });
    expect(cellsIn(reply).sort()).toEqual(mines.slice(0, 4).sort());
  });

  test("a plain form's result outlasts a partner's move, but not for long", async () => {
    const { games: [ada, bo], mines, clock } = await teamUnderWay(["Bo"]);
    const { location } = await ada.me.post(`${ada.path}/moves`, {
      command: `flag ${mines[0]}`,
    });
    await bo.move(`flag ${mines[1]}`);
    expect((await ada.me.get(location)).said()).toMatch(/^Flagged/);
    clock.now += 15_000;
    expect((await ada.me.get(location)).said()).toMatch(
      /^The board is under way/,
    );
  });
});

describe("after the end", () => {
  async function cleared() {
    const team = await teamUnderWay(["Bo"]);
    team.clock.now += 4000;
    await clear(team.games[1]);
    return team;
  }

  test("the panel shows what each did, and it is in each history and no table", async () => {
    const { games, id } = await cleared();
    for (const game of games) {
      const page = await game.page();
      expect(text(page.find("#cause"))).toBe(
        "The team cleared the board in 4.000 seconds.",
      );
      const opened = page.all("#team-results tbody td:first-of-type").map(text)
        .map(Number);
      expect(opened).toEqual(openedBy(page));
      expect(opened[0] + opened[1]).toBe(216);
      expect(gamesOn(await game.me.get("/history"))).toEqual([id]);
      expect((await game.enter("Ada")).status).toBe(409);
    }
    expect(
      gamesOn(
        await games[0].me.get("/leaderboard?table=intermediate-no-guess"),
      ),
    ).toEqual([]);
  });

  test("the replay says whose move each was, to anyone", async () => {
    const { id, player } = await cleared();
    const step = async (move) =>
      (await player().get(`/games/${id}/replay?move=${move}`)).said();
    expect(await step(2)).toMatch(/ Bo: Joined the team\.$/);
    expect(await step(3)).toMatch(/ Ada: H8: blank\./);
    expect(await step(4)).toMatch(/ Bo: [A-P]\d+: /);
  });

  test("its board can be played on alone, as a classic game", async () => {
    const { games: [ada], id } = await cleared();
    const page = await ada.me.submit("/games", { retry: id, move: 3 });
    expect(attribute(page, "#game", "data-mode")).toBe("classic");
    expect(page.state("H8")).toBe("0");
  });

  test("another board brings everyone along, once", async () => {
    const { games: [ada, bo], path, id, world } = await cleared();
    const next = idOf(await press(ada.me, await ada.page(), "Another board"));
    expect(next).not.toBe(id);
    expect((await bo.poll((await bo.page()).seen())).location).toBe(path);
    expect((await bo.me.get(path)).location).toBe(`/games/${next}`);
    expect(openedBy(await handle(world, bo.me, next).page())).toEqual([0, 0]);
    expect(text((await bo.me.get(`/games/${next}`)).find("#race-news")))
      .toBe("Same team, new board.");
    expect((await bo.me.get(path)).status).toBe(200);
    expect(idOf(await press(bo.me, await bo.page(), "Another board"))).toBe(
      next,
    );
  });

  test("the list of matches says what is new", async () => {
    const { games: [ada, bo], safe } = await teamUnderWay(["Bo"]);
    await bo.move(safe[0]);
    const opened = openedBy(await bo.page())[1];
    expect(text((await ada.me.get("/matches")).find(".own-matches small")))
      .toMatch(`cleared, 3 lives left. The others have opened ${opened} cell`);
  });
});

describe("what is stored", () => {
  test("erasure takes a name and a seat, the game goes on, and the last erasure leaves nothing", async () => {
    const { games: [ada, bo], kv, mine, beside } = await teamUnderWay(["Bo"]);
    await ada.move(`flag ${mine}`);
    await ada.me.post("/erase", { confirm: "on" });
    const page = await bo.plain({ cell: beside });
    expect(page.text).not.toContain("Ada");
    expect(attribute(page, `#${mine}`, "aria-label")).toMatch(
      /placed by A player$/,
    );
    await clear(bo);
    await bo.me.post("/erase", { confirm: "on" });
    expect(await entriesOf(kv)).toEqual([]);
  });

  test("a browser that joins another player brings its seat and its history along", async () => {
    const { games: [ada], id, player } = await teamUnderWay(["Bo"]);
    await clear(ada);
    const home = player();
    await home.start();
    const code = attribute(
      await home.submit("/devices/pairing"),
      "#code",
      "data-value",
    );
    await ada.me.post("/devices", { code, confirm: "on" });
    expect(gamesOn(await home.get("/history"))).toEqual([id]);
    expect((await home.get(`/games/${id}`)).find("#seats .own bdi").textContent)
      .toBe("Ada");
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
