import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { backendOf } from "../support/database.ts";
import { startKvConnect } from "../support/kv-connect.ts";
import { available, postgresOfFile } from "../support/places.ts";
import { startServer } from "../support/server.ts";
import { storedIn } from "../support/stored.ts";
import {
  HUGE,
  insist,
  nthFlag,
  range,
  records,
  storedMoves,
  storedRows,
  visiting,
} from "./playing.ts";

const DATABASES = {
  async "one file"() {
    const folder = await Deno.makeTempDir();
    const path = `${folder}/games.db`;
    return {
      env: { KV_PATH: path },
      open: () => Deno.openKv(path),
      stop: () => Deno.remove(folder, { recursive: true }),
    };
  },
  "a KV Connect server": startKvConnect,
  "PostgreSQL": postgresOfFile().newDatabase,
};

describe.each(available(DATABASES))("two processes on %s", (_, newPlace) => {
  let database, kv, stored;
  const servers = [];

  beforeAll(async () => {
    database = await newPlace();
    kv = await database.open();
    stored = storedIn(kv);
    await Promise.all(
      range(2).map(async () => servers.push(await startServer(database.env))),
    );
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await kv.close();
    await database.stop?.();
  });

  async function newGame(fields) {
    const player = servers[0].player();
    const started = await insist(() => player.post("/games", fields));
    const tabs = servers.map((server) => visiting(server, player));
    const toBoth = (send) =>
      Promise.all(tabs.map((tab) => insist(() => send(tab))));
    return { id: started.location.split("/").at(-1), tabs, toBoth };
  }

  test("keep every move of four tabs, each tab's in its order", async () => {
    const { id, tabs } = await newGame(HUGE);
    const sent = range(4).map((t) => range(12).map((n) => nthFlag(t * 12 + n)));
    await Promise.all(sent.map(async (commands, t) => {
      for (const [n, command] of commands.entries()) {
        const key = `tab${t}-${n + 1}`;
        const tab = tabs[(t + n) % 2];
        const reply = await insist(() =>
          tab.post(`/games/${id}/moves`, { command, key })
        );
        expect(reply.status).toBe(303);
      }
    }));
    const moves = await storedMoves(kv, id);
    expect(moves).toHaveLength(48);
    for (const commands of sent) {
      expect(moves.filter((move) => commands.includes(move))).toEqual(commands);
    }
  });

  test.each([
    ["the script's", (n) => `tab-${n + 1}`],
    ["a plain form's", (n) => `move${n}`],
  ])("play a post once when both get it with %s key", async (_, keyOf) => {
    const { id, toBoth } = await newGame({});
    for (const n of range(12)) {
      const click = { cell: "A1", tool: "flag", key: keyOf(n) };
      await toBoth((tab) => tab.post(`/games/${id}/moves`, click));
    }
    expect(await storedMoves(kv, id)).toEqual(
      range(4).flatMap(() => ["flag A1", "question A1", "unmark A1"]),
    );
  });

  test("deal one board when both get a first click", async () => {
    const { id, toBoth } = await newGame({ level: "expert" });
    const replies = await toBoth((tab) => tab.move(id, "open E5"));
    expect(replies[0].picture()).toEqual(replies[1].picture());
  });

  test.each([
    ["beginner", {}],
    ["arcade-relaxed", { mode: "arcade", name: "Ada", limit: "none" }],
  ])("count a win once in %s when both get it", async (table, fields) => {
    const { id, tabs, toBoth } = await newGame(fields);
    await insist(() => tabs[0].move(id, "open E5"));
    const { safe } = await stored.cells(id);
    const replies = await toBoth((tab) => tab.move(id, safe.join(" ")));
    await toBoth((tab) => tab.post(`/games/${id}/score`, { name: "Ada" }));

    expect(replies.map((reply) => reply.gameStatus())).toEqual(["won", "won"]);
    const { player } = await stored.game(id);
    expect(await records(kv, "stats", player))
      .toMatchObject([{ table, games: 1, wins: 1 }]);
    expect(await storedRows(kv, table))
      .toMatchObject([{ game: id, name: "Ada" }]);
  });

  test("count both games when one player ends one on each", async () => {
    const { id, tabs } = await newGame({});
    const second = await insist(() => tabs[1].post("/games"));
    const ids = [id, second.location.split("/").at(-1)];
    await Promise.all(
      tabs.map((tab, n) => insist(() => tab.move(ids[n], "open E5; end"))),
    );
    const { player } = await stored.game(id);
    expect(await records(kv, "stats", player)).toMatchObject([{ games: 2 }]);
  });

  test("give everyone the same daily board, and each player one game of it", async () => {
    const games = await Promise.all(
      range(3).map(async () => {
        const player = servers[0].player();
        await player.get("/help");
        const replies = await Promise.all(
          servers.map((server) =>
            insist(() => visiting(server, player).post("/daily"))
          ),
        );
        const ids = new Set(replies.map((r) => r.location.split("/").at(-1)));
        return Promise.all([...ids].map(stored.game));
      }),
    );
    // Midnight may fall between two requests, so games are compared by day.
    for (const own of games) {
      const days = own.map(({ game }) => game.options.source.day);
      expect(days).toEqual([...new Set(days)]);
    }
    for (const { game } of games.flat()) {
      const key = ["daily", game.options.source.day];
      const [{ value }] = await backendOf(kv).read([key]);
      expect(game.field.layout).toEqual(value.data.layout);
    }
  });
});
