import { describe, expect, onTestFinished, test } from "vitest";
import { testApp } from "../support/app.ts";
import { cableTo } from "../support/cable.ts";
import { startKvConnect } from "../support/kv-connect.ts";
import { available, backendAt, postgresOfFile } from "../support/places.ts";
import { postgresAt } from "../support/postgres.ts";
import { seeded } from "../support/random.ts";
import {
  dealtGame,
  HUGE,
  nthFlag,
  range,
  records,
  storedMoves,
  storedRows,
  visiting,
  wonGame,
} from "./playing.ts";
import { memoryKv, onNextCommit, tapped } from "./tapped-kv.ts";

const KEYS = {
  "the script's keys": (tab, n) => ({ key: `tab${tab}-${n + 1}` }),
  "plain forms' keys": (_, n) => ({ key: `move${n}` }),
  "no keys": () => ({}),
};

const postgres = postgresOfFile();

/** Any status cuts the connection. */
async function postgresByCable() {
  const cable = await cableTo((await postgres.newDatabase()).url);
  return { ...cable, ...postgresAt(cable.url) };
}

const SERVERS = { "KV Connect": startKvConnect, "PostgreSQL": postgresByCable };

async function appOn(startDatabase) {
  const server = await startDatabase();
  onTestFinished(() => server.stop());
  const kv = await backendAt(server);
  const loseNext = (status) => {
    const before = server.counts.lostAcks;
    server.loseAcks(() => server.counts.lostAcks === before && status);
  };
  return { server, loseNext, ...await testApp({ kv }) };
}

test.each(
  available(SERVERS).flatMap(([name, start]) =>
    Object.keys(KEYS).map((kind) => [name, kind, start])
  ),
)(
  "on %s, four tabs with %s have each move played once, though acknowledgements get lost",
  async (_, kind, start) => {
    const { server, kv, clock, ...first } = await appOn(start);
    const other = await backendAt(server);
    const instances = [first, await testApp({ kv: other, clock })];
    const player = first.player();
    const id = await player.start(HUGE);
    const random = seeded(7);
    server.loseAcks(() => [502, 400, 400, 400][random(8)]);

    const sent = range(4).map((t) => range(6).map((n) => nthFlag(t * 6 + n)));
    await Promise.all(sent.map(async (commands, t) => {
      const tab = visiting(instances[t % 2], player);
      for (const [n, command] of commands.entries()) {
        const fields = { command, ...KEYS[kind](t, n) };
        expect((await tab.post(`/games/${id}/moves`, fields)).status).toBe(303);
      }
    }));

    expect(server.counts.lostAcks).toBeGreaterThan(4);
    const moves = await storedMoves(kv, id, clock.now);
    expect(moves.toSorted()).toEqual(sent.flat().toSorted());
  },
);

describe.each(available({
  "throws": [startKvConnect, 400],
  "is sent again by the client, and fails its own check": [startKvConnect, 502],
  "the connection to PostgreSQL is cut": [postgresByCable, true],
}))("when a commit is applied but %s", (_, [start, status]) => {
  const remoteApp = () => appOn(start);

  test("a new game is made once", async () => {
    const { server, kv, player, loseNext } = await remoteApp();
    loseNext(status);
    const id = await player().start();
    expect(server.counts.lostAcks).toBe(1);
    expect(await records(kv, "owned")).toEqual([id]);
    expect(await records(kv, "player")).toMatchObject([{ unfinished: [id] }]);
  });

  test("the daily board is dealt once, for one game", async () => {
    const { server, kv, player, stored, loseNext } = await remoteApp();
    loseNext(status);
    const id = (await player().post("/daily")).location.split("/").at(-1);
    expect(server.counts.lostAcks).toBe(1);
    expect(await records(kv, "owned")).toEqual([id]);
    const { layout } = (await stored.game(id)).game.field;
    expect(await records(kv, "daily")).toMatchObject([{ layout }]);
  });

  test("an ending counts once, and the reply shows it", async () => {
    const { server, kv, player, stored, loseNext } = await remoteApp();
    const ada = player();
    const fields = { mode: "arcade", name: "Ada" };
    const { id, safe } = await dealtGame(ada, stored, fields);
    loseNext(status);
    expect((await ada.move(id, safe.join(" "))).gameStatus()).toBe("won");
    expect(server.counts.lostAcks).toBe(1);
    expect(await records(kv, "stats")).toMatchObject([{ games: 1, wins: 1 }]);
    expect(await storedRows(kv)).toMatchObject([{ game: id, score: 71 }]);
  });

  test("a score takes one row", async () => {
    const { server, kv, player, stored, loseNext } = await remoteApp();
    const ada = player();
    const id = await wonGame(ada, stored);
    loseNext(status);
    const reply = await ada.post(`/games/${id}/score`, { name: "Ada" });
    expect([reply.status, server.counts.lostAcks]).toEqual([303, 1]);
    expect(await storedRows(kv)).toMatchObject([{ game: id, name: "Ada" }]);
  });
});

describe.each(Object.keys(KEYS))("a post with %s", (kind) => {
  /** Nine plain posts are one more than a game has room to remember. */
  async function overtaken(tapWith) {
    const [kv, taps] = [await memoryKv(), {}];
    const slow = await testApp({ kv, through: tapped(kv, taps) });
    const quick = await testApp({ kv, clock: slow.clock });
    const player = slow.player();
    const id = await player.start({ level: "expert" });
    const others = range(9).map((n) => `flag B${n + 1}`);
    const overtake = async () => {
      for (const each of others) await visiting(quick, player).move(id, each);
    };
    onNextCommit(taps, tapWith(overtake));
    await player.move(id, "flag A1", KEYS[kind](0, 0));
    return { others, moves: await storedMoves(kv, id, slow.clock.now) };
  }

  test("is not played again when nine others follow its lost acknowledgement", async () => {
    const { others, moves } = await overtaken((overtake) => async (apply) => {
      await apply();
      await overtake();
      return { ok: false };
    });
    expect(moves).toEqual(["flag A1", ...others]);
  });

  test("is still played when nine others get in before it", async () => {
    const { others, moves } = await overtaken((overtake) => async (apply) => {
      await overtake();
      return apply();
    });
    expect(moves).toEqual([...others, "flag A1"]);
  });
});
