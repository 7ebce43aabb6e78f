import { describe, expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  BOARD,
  entriesOf,
  HTMX,
  ITEMS,
  newGame,
  start,
  win,
} from "../support.ts";

/** Every byte that a player can get out of a game while playing commands. */
async function transcript(fields, commands, unheard = "status") {
  const game = await newGame(fields);
  const { me, path, id } = game;
  await game.move(unheard);
  const replies = [];
  for (const command of commands) {
    const page = await game.page();
    replies.push(
      page,
      await game.move(command, { seen: page.seen() }),
      await game.poll(0),
      await game.plain({ command: "status" }),
      await me.get(`${path}/replay`),
      await me.get(`${path}/board.txt`),
      await me.get(`${path}/board.mbf`),
      await me.post("/games", { retry: id }),
    );
  }
  return replies.map(({ status, headers, text }) =>
    [status, ...[...headers].filter(([name]) => name !== "set-cookie"), text]
      .join("\n").replaceAll(id, "id")
  );
}

describe("games that look alike give the same bytes", () => {
  const QUESTIONS = "around C2; row 3; column D; next A1; previous A1";

  test("in classic, with questions, hints and odds", async () => {
    const other = [".....", "...*.", ".*...", "*...."];
    const commands = ["A1", "f D1; q E4", QUESTIONS, "hint", "odds", "c C2"];
    expect(await transcript({ board: other }, commands))
      .toEqual(await transcript({ board: BOARD }, commands));
  });

  test("in arcade, where the items are hidden too", async () => {
    const other = ["SD..*", "...*.", ".....", "*.DSS"];
    const commands = ["A1 B1", "f E3", "D2", QUESTIONS, "status"];
    expect(await transcript({ ...ARCADE, board: other }, commands))
      .toEqual(await transcript({ ...ARCADE, board: ITEMS }, commands));
  });

  test("when paused, whatever had been opened", async () => {
    const commands = [QUESTIONS, "A1", "hint", "odds", "status"];
    expect(await transcript({ board: BOARD }, commands, "A1; f D1; pause"))
      .toEqual(await transcript({ board: BOARD }, commands, "C2; f A4; pause"));
  });
});

describe("a paused game", () => {
  test("it shows nothing, in a second tab either", async () => {
    const { move, page, poll } = await newGame({ ...ARCADE, board: ITEMS });
    const seen = (await move("A1 B1 D2; f E3")).seen();
    const replies = [
      await move("pause", { seen }),
      await page(),
      await poll(seen),
    ];
    for (const reply of replies) {
      expect(reply.gameStatus()).toBe("paused");
      expect(reply.picture()).toEqual(Array(4).fill("....."));
      expect(reply.all("[name=cell]").map((each) => each.textContent).join(""))
        .toBe("#".repeat(20));
      expect(reply.find("[name=cell]:not([aria-label$=hidden]), [data-item]"))
        .toBeNull();
    }
  });

  test("the post that pauses it tells of no cell either", async () => {
    const { say, plain } = await newGame({ ...ARCADE, board: ITEMS });
    expect(await say("A1 D2; row 2; around A1; pause")).toBe(
      "Found a blast suit. 2 lives. Lost a suit. 1 life left. Paused.",
    );
    const page = await plain({ command: "resume; row 1; next A1; pause" });
    expect(page.said()).toBe("Resumed. Paused.");
  });

  test("an older address tells nothing of it", async () => {
    const { me, path, move } = await newGame({ board: BOARD });
    const { location } = await me.post(`${path}/moves`, {
      command: "A1; row 1",
    });
    await move("pause");
    expect((await me.get(location)).said()).toBe("Paused.");
  });
});

describe("other players", () => {
  const attempts = (stranger, { id, path }) =>
    Promise.all([
      stranger.get(`${path}/clock`),
      stranger.move(id, "A1"),
      stranger.move(id, "nonsense"),
      stranger.post(`${path}/moves`, { tool: "x" }),
      stranger.post(`${path}/score`, { name: "Eve" }),
      stranger.post(`${path}/score`, { name: "" }),
    ]);

  test("a running game is to them as one that does not exist", async () => {
    const game = await newGame();
    await game.move("E5");
    const [stranger, before] = [game.player(), await entriesOf(game.kv)];
    const replies = await attempts(stranger, game);
    replies.push(await stranger.post("/games", { retry: game.id }));
    expect(replies.map(({ status }) => status)).toEqual(Array(7).fill(404));
    for (const part of ["", "/replay", "/board.txt", "/board.mbf"]) {
      const reply = await stranger.get(game.path + part);
      const none = await stranger.get(`/games/${"0".repeat(16)}${part}`);
      expect([reply.status, reply.text]).toEqual([404, none.text]);
    }
    expect(await entriesOf(game.kv)).toEqual(before);
  });

  test("they may look at an ended game, but not post to it or name it", async () => {
    const game = await newGame();
    const won = await win(game);
    const stranger = game.player();
    const page = await stranger.get(game.path);
    expect(page.picture()).toEqual(won.picture());
    expect(page.find("#naming, #command, [hx-post]")).toBeNull();
    expect((await attempts(stranger, game)).map(({ status }) => status))
      .toEqual(Array(6).fill(404));
  });

  test("they see nothing of a player's own pages", async () => {
    const game = await newGame(ARCADE);
    await win(game);
    await start(game.world, game.me, ARCADE);
    const [stranger, alone] = [
      game.player(),
      (await testApp({ clock: game.clock })).player(),
    ];
    for (const path of ["/", "/new", "/stats", "/goodbye", "/daily"]) {
      expect((await stranger.get(path)).text).toBe(
        (await alone.get(path)).text,
      );
    }
  });
});

test("KV holds only the cookie's hash, and no page or download holds either", async () => {
  const game = await newGame(ARCADE);
  await win(game);
  const { me, path } = game;
  const token = me.cookies.get("player");
  const hash = (await game.stored.game(game.id)).player;
  expect(JSON.stringify(await entriesOf(game.kv))).not.toContain(token);
  const replies = await Promise.all([
    ...["", "/replay", "/board.txt"].map((part) => me.get(path + part)),
    ...["/", "/stats", "/leaderboard?table=arcade"].map((each) => me.get(each)),
    me.get(`${path}/clock?seen=0`, HTMX),
  ]);
  const sent = replies.map(({ text }) => text).join();
  expect([sent.includes(token), sent.includes(hash)]).toEqual([false, false]);
});
