// The server on a PostgreSQL that crashes, and on a cable that is cut.
import { expect, onTestFinished, test } from "vitest";
import { serving } from "../operations/support.ts";
import { testApp } from "../support/app.ts";
import { cableTo } from "../support/cable.ts";
import { backendAt, postgresOfFile } from "../support/places.ts";
import { postgresAt } from "../support/postgres.ts";
import { HUGE, insist, nthFlag, range, storedMoves } from "./playing.ts";
import { dump } from "./tapped-kv.ts";

const postgres = postgresOfFile({ fsync: "on" });

async function byCable() {
  const place = await postgres.newDatabase();
  const cable = await cableTo(place.url);
  onTestFinished(() => cable.stop());
  return { cable, kv: await backendAt(place), far: postgresAt(cable.url) };
}

const health = async (server) => (await server.player().get("/health")).status;

test("a move is one round trip", async () => {
  const { cable, far } = await byCable();
  const player = (await testApp({ kv: await backendAt(far) })).player();
  const id = await player.start(HUGE);
  const cost = async (n) => {
    const before = cable.counts.roundTrips;
    const reply = await player.post(`/games/${id}/moves`, {
      command: nthFlag(n),
    });
    expect(reply.status).toBe(303);
    return cable.counts.roundTrips - before;
  };
  // A connection's first use of a statement takes one more, to prepare it.
  for (const n of range(30)) await cost(n);
  for (const n of range(10)) expect(await cost(30 + n)).toBe(1);
});

test("killed in mid-commit, it keeps none of that commit; posts get 503 until it is back", async () => {
  const place = await postgres.newDatabase();
  const [server, kv] = [await serving(place.env), await backendAt(place)];
  const player = server.player();
  const id = await player.start({ level: "expert" });
  await player.move(id, "flag A1", { key: "tab-1" });
  const send = () => player.move(id, "open E5; end", { key: "tab-2" });
  const before = await dump(kv);

  // An ending writes the game and then the statistics, where this holds it up.
  await place.sql((sql) =>
    sql.unsafe(`
      create function stall() returns trigger language plpgsql
        as 'begin perform pg_sleep(100); return new; end';
      create trigger stall after insert on minesweeper for each row
        when (position('stats' in new.key) = 2) execute function stall()`)
      .simple()
  );
  const caught = send();
  await place.sql((sql) =>
    expect.poll(() =>
      sql`select from pg_stat_activity where wait_event = 'PgSleep'`
    )
      .toHaveLength(1)
  );
  await (await postgres.server()).kill();

  const replies = await Promise.all([caught, send(), player.post("/games")]);
  expect(replies.map(({ status }) => status)).toEqual([503, 503, 503]);
  expect(replies[0].said()).toContain("not answering");
  expect(await health(server)).toBe(503);

  // The posts that were given up on may yet reach it, and are held up as well.
  await (await postgres.server()).start();
  await expect.poll(() => dump(kv, ["game"])).toEqual(
    before.filter(({ key }) => key[0] === "game"),
  );
  await place.sql((sql) =>
    sql.unsafe(`
      create or replace function stall() returns trigger language plpgsql
        as 'begin return new; end';
      select pg_cancel_backend(pid) from pg_stat_activity where wait_event = 'PgSleep'`)
      .simple()
  );
  expect((await insist(send)).gameStatus()).toBe("lost");
  expect(await storedMoves(kv, id)).toEqual(["flag A1", "open E5", "end"]);
  expect(await dump(kv, ["stats"])).toMatchObject([{
    value: { data: { games: 1 } },
  }]);
  await expect.poll(() => health(server)).toBe(200);
  expect(server.output()).toContain("The database did not answer");
  expect(server.output()).not.toContain("hush");
});

test("a crash and cut connections under load lose no move, and play none twice", async () => {
  const { cable, kv, far } = await byCable();
  const server = await serving(far.env);
  const database = await postgres.server();
  const sent = range(20).map(nthFlag);
  let [answered, crashing] = [0, undefined];
  const ids = await Promise.all(
    range(6).map(async () => {
      const player = server.player();
      const { location } = await insist(() => player.post("/games", HUGE));
      const id = location.split("/").at(-1);
      for (const [n, command] of sent.entries()) {
        const reply = await insist(() =>
          player.post(`/games/${id}/moves`, { command, key: `tab-${n + 1}` })
        );
        expect(reply.status).toBe(303);
        if (++answered === 30) crashing = database.kill().then(database.start);
        if (answered % 25 === 0) cable.cut();
      }
      return id;
    }),
  );
  await crashing;
  for (const id of ids) expect(await storedMoves(kv, id)).toEqual(sent);
});

test("connections that go silent are replaced", async () => {
  const { cable, kv, far } = await byCable();
  const server = await serving(far.env);
  const player = server.player();
  const id = await player.start();
  await Promise.all(range(30).map(() => health(server)));
  const send = () => player.move(id, "flag A1", { key: "tab-1" });

  cable.silence();
  await Promise.all(range(40).map(() => health(server)));
  expect((await insist(send)).state("A1")).toBe("flag");
  expect(await storedMoves(kv, id)).toEqual(["flag A1"]);
  await expect.poll(async () =>
    new Set(await Promise.all(range(30).map(() => health(server))))
  )
    .toEqual(new Set([200]));
});

test("a value that is no JSON is a damaged record, and is left as it is", async () => {
  const place = await postgres.newDatabase();
  const player = (await testApp({ kv: await backendAt(place) })).player();
  const id = await player.start();
  const isGame = (sql) => sql`position('game' in key) = 2`;
  await place.sql((sql) =>
    sql`update minesweeper set value = '{' where ${isGame(sql)}`
  );
  expect((await player.get(`/games/${id}`)).status).toBe(409);
  expect(
    await place.sql((sql) =>
      sql`select value from minesweeper where ${isGame(sql)}`
    ),
  )
    .toEqual([{ value: "{" }]);
});
