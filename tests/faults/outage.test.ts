import { expect, onTestFinished, test } from "vitest";
import { Database } from "../../store/database/database.ts";
import { kvFile, serving } from "../operations/support.ts";
import { testApp } from "../support/app.ts";
import { startKvConnect } from "../support/kv-connect.ts";
import { startServer } from "../support/server.ts";
import { insist, range, storedMoves, visiting } from "./playing.ts";
import { dump, memoryKv, onNextCommit, tapped } from "./tapped-kv.ts";

test("through an outage all is answered 503, and afterwards the identical post is played once", async () => {
  const database = startKvConnect();
  const kv = await database.open();
  const server = await startServer(database.env);
  onTestFinished(async () => {
    await server.stop();
    kv.close();
    await database.stop();
  });
  const player = server.player();
  const { location } = await insist(() => player.post("/games"));
  const id = location.split("/").at(-1);
  const send = () => player.move(id, "flag A1", { key: "tab-1" });

  database.outage();
  const from = performance.now();
  const replies = await Promise.all([
    send(),
    send(),
    player.get("/health"),
    player.get(location),
    player.get("/leaderboard?table=arcade"),
    player.post("/games"),
  ]);
  expect(performance.now() - from).toBeLessThan(15_000);
  expect(replies.map((reply) => reply.status)).toEqual(Array(6).fill(503));
  expect(replies[0].headers.get("Retry-After")).toBe("1");
  expect(replies[0].said()).toContain("not answering");
  expect((await player.get("/help")).status).toBe(200);
  await expect.poll(server.output).toContain("The database did not answer");
  expect(server.output()).not.toContain(player.cookies.get("player"));

  database.outage(false);
  expect((await insist(send)).state("A1")).toBe("flag");
  expect((await insist(() => player.get("/health"))).status).toBe(200);
  expect(await storedMoves(kv, id)).toEqual(["flag A1"]);
});

test.each(["before", "after"])(
  "a commit that was given up on and lands %s the post is sent again counts once",
  async (when) => {
    const [kv, taps] = [await memoryKv(), {}];
    const healthy = await testApp({ kv });
    const cutOff = await testApp({
      kv,
      db: new Database(tapped(kv, taps), 100),
    });
    const player = healthy.player();
    const id = await player.start();
    const send = (tab) => tab.move(id, "flag A1", { key: "tab-1" });
    let land;
    onNextCommit(taps, (apply) => new Promise(() => land = apply));
    while (!land) {
      expect((await send(visiting(cutOff, player))).status).toBe(503);
    }

    if (when === "before") await land();
    expect((await send(player)).state("A1")).toBe("flag");
    if (when === "after") await land();
    expect(await storedMoves(kv, id, healthy.clock.now)).toEqual(["flag A1"]);
  },
);

test("calls that were given up on do not pile up, and play goes on once they are answered", async () => {
  const [kv, taps, hanging] = [await memoryKv(), {}, []];
  const { player } = await testApp({
    kv,
    db: new Database(tapped(kv, taps), 5),
  });
  taps.read = (read) => new Promise((go) => hanging.push(() => go(read())));
  for (let i = 0; i < 100; i++) {
    expect((await player().get("/health")).status).toBe(503);
  }
  expect(hanging).toHaveLength(32);
  taps.read = undefined;
  for (const answer of hanging) answer();
  await expect.poll(async () => (await player().get("/health")).status).toBe(
    200,
  );
});

test("a starved processor is not logged as a silent KV", async () => {
  const [kv, taps] = [await memoryKv(), {}];
  const { player, logged } = await testApp({
    kv,
    db: new Database(tapped(kv, taps), 5),
  });
  taps.read = async () => {
    await Promise.resolve();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
    return new Promise(() => {});
  };
  const reply = await player().get("/new", { "HX-Request": "true" });
  expect([reply.status, reply.said()]).toEqual([
    503,
    expect.stringContaining("busy"),
  ]);
  expect(logged).toEqual([expect.stringContaining("processor was overloaded")]);
});

test.skipIf(Deno.build.os !== "linux")(
  "once the file cannot grow and moves fail, /health says so",
  async () => {
    const server = await serving(kvFile().env, [
      "sh",
      "-c",
      `trap '' XFSZ; ulimit -f 4000; exec "$0" run -A main.ts`,
      Deno.execPath(),
    ]);
    const player = server.player();
    const id = await player.start();
    expect((await player.get("/health")).status).toBe(200);
    let status = 200;
    for (let i = 0; i < 2000 && status === 200; i++) {
      ({ status } = await player.move(id, "flag A1"));
    }
    expect([status, (await player.get("/health")).status]).toEqual([503, 503]);
  },
);

test("one broken commit before a silence does not keep /health at 503", async () => {
  const [kv, taps] = [await memoryKv(), {}];
  const world = await testApp({ kv, db: new Database(tapped(kv, taps), 500) });
  const player = world.player();
  const id = await insist(() => player.post("/games"))
    .then(({ location }) => location.split("/").at(-1));
  onNextCommit(taps, () => {
    taps.read = () => new Promise(() => {});
    return Promise.reject(new Error("The connection broke."));
  });
  expect((await player.move(id, "flag A1")).status).toBe(503);
  taps.read = undefined;
  expect((await player.get("/health")).status).toBe(200);
});

test("/health writes at most once a minute, and leaves nothing behind", async () => {
  const kv = await memoryKv();
  let commits = 0;
  const through = tapped(kv, { commit: (apply) => (commits++, apply()) });
  const { player, clock } = await testApp({ kv, through });
  for (const _ of range(12)) {
    await player().get("/health");
    clock.now += 10_000;
  }
  expect([commits, await dump(kv)]).toEqual([2, []]);
});
