// Partners' moves that cross on their way to the server.
import { expect, test } from "vitest";
import { newTeam, teamUnderWay } from "./teams.ts";

const cellsIn = (reply) => reply.all("[name=cell]").map(({ id }) => id);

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
