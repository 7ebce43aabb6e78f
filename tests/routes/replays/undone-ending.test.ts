// The links of a practice game whose ending an undo has taken back.
import { expect, test } from "vitest";
import { newRace, waysTo } from "../matches/racing.ts";
import {
  attribute,
  BOARD,
  clear,
  entriesOf,
  newGame,
  PAIR,
  start,
} from "../support.ts";

test.for([
  ["a loss", BOARD, "A1; B3", "lost"],
  ["giving up", BOARD, "A1; end", "lost"],
  ["a win", PAIR, "A3; B1", "won"],
])(
  "after %s is undone, they show that ending while its player plays on",
  async ([, board, moves, status]) => {
    const game = await newGame({ board });
    await game.move(moves);
    const friend = game.player();
    const shared = await friend.get(game.path);
    const replay = await friend.get(`${game.path}/replay?move=99`);

    const undone = await game.move("undo; flag C1");
    expect(undone.location).toBeNull();
    expect((await game.page()).gameStatus()).toBe("playing");

    const page = await friend.get(game.path);
    expect({ status: page.gameStatus(), picture: page.picture() })
      .toEqual({ status, picture: shared.picture() });
    expect(shared.find("#undone")).toBeNull();
    expect(page.find("#undone").textContent).toContain("undone this ending");
    for (const watcher of [friend, game.me]) {
      const later = await watcher.get(`${game.path}/replay?move=99`);
      expect(later.picture()).toEqual(replay.picture());
      expect(later.said()).toMatch(/^Move 2 of 2/);
    }
    expect(await waysTo(friend, game)).toEqual([200]);
    const frames = attribute(replay, "#scrub", "data-frames");
    expect((await friend.get(frames)).status).toBe(200);
  },
);

test("they follow to the latest ending, however long the game", async () => {
  const game = await newGame({ board: BOARD });
  await game.move(`A1; flag${" E1".repeat(150)}; B3; undo`);
  await game.move("D1; undo; flag E4; undo");
  const page = await game.player().get(`${game.path}/replay?move=999`);
  expect(page.said()).toMatch(/^Move 154 of 154/);
  expect(page.state("D1")).toBe("exploded");
});

test("an undo in a game that never ended shows nobody its mines", async () => {
  const game = await newGame();
  await game.move("E5");
  await game.move(`flag ${(await game.cells()).mines[0]}; undo`);
  expect((await game.player().get(game.path)).status).toBe(404);
  expect(await waysTo(game.player(), game)).toEqual([404]);
  expect(await waysTo(game.me, game)).toEqual([404]);
});

test("the board of a race that still runs stays secret", async () => {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  await clear(ada);
  const retry = await start(race.world, ada.me, { retry: ada.id });
  await retry.move(`${(await retry.cells()).mines[0]}; undo`);
  expect((await bo.me.get(retry.path)).status).toBe(404);
  expect(await waysTo(bo.me, retry)).toEqual([404]);
});

test("an ending that was undone cannot be made a challenge", async () => {
  const game = await newGame({ board: BOARD });
  await game.move("A1; B3; undo");
  const before = await entriesOf(game.kv);
  const reply = await game.me.post("/races", { game: game.id, name: "Ada" });
  expect(reply.status).toBe(404);
  expect(await entriesOf(game.kv)).toEqual(before);
});
