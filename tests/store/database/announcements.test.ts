// How a commit on one instance wakes the listeners of another, on every backend.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { locate } from "../../../store/database/location.ts";
import { openBackend } from "../../../store/database/open.ts";
import { range } from "../../faults/playing.ts";
import { kvFile } from "../../operations/support.ts";
import { cableTo } from "../../support/cable.ts";
import { available, kvConnect, postgresOfFile } from "../../support/places.ts";
import { hasPostgres, postgresAt } from "../../support/postgres.ts";
import { absent, keysOf, set } from "./writes.ts";

const postgres = postgresOfFile();
const PLACES = { "Deno KV": kvFile, "PostgreSQL": postgres.newDatabase };

/** A backend as a server opens it. */
async function instanceAt({ env }) {
  // Deno's client takes its token from the process alone.
  const { DENO_KV_ACCESS_TOKEN: token } = env;
  if (token) Deno.env.set("DENO_KV_ACCESS_TOKEN", token);
  const backend = await openBackend(locate((name) => env[name]));
  onTestFinished(() => backend.close());
  return backend;
}

const announce = (db, topic, checks = []) =>
  db.commit(checks, [set(["a"])], [topic]);

/** Listens to a topic. `hears` waits for a call that comes after `action` has begun. */
function listening(db, topic) {
  const listener = vi.fn();
  const stop = db.listen(topic, listener);
  async function hears(action) {
    listener.mockClear();
    await action();
    await expect.poll(() => listener).toHaveBeenCalled();
  }
  return { listener, stop, hears };
}

describe.each(available({ ...PLACES, "KV Connect": kvConnect }))(
  "announcements on %s",
  (_, newPlace) => {
    async function pair() {
      const place = await newPlace();
      return [await instanceAt(place), await instanceAt(place)];
    }

    test("reach each instance, also one that has stopped listening and begun again", async () => {
      const [here, there] = await pair();
      for (const _ of range(3)) {
        for (const db of [here, there]) {
          const { hears, stop } = listening(db, "match");
          for (const _ of range(2)) await hears(() => announce(here, "match"));
          stop();
        }
      }
    });

    test("are not made by a failed commit, nor heard under another topic or after a stop", async () => {
      const [here, there] = await pair();
      const [failed, other, stopped, last] = [
        "failed",
        "other",
        "stopped",
        "last",
      ]
        .map((topic) => listening(there, topic));
      for (const _ of range(2)) await last.hears(() => announce(here, "last"));
      stopped.stop();
      for (const { listener } of [failed, other, stopped]) listener.mockClear();
      await announce(here, "failed", [absent(["a"])]);
      await announce(here, "stopped");
      await last.hears(() => announce(here, "last"));
      for (const { listener } of [failed, other, stopped]) {
        expect(listener).not.toHaveBeenCalled();
      }
    });

    test("leave nothing that a backup would find", async () => {
      const [db] = await pair();
      await db.commit([], [set(["a"]), set(["b"])], ["match"]);
      expect(keysOf(await db.readRange({ prefix: [] }, 3))).toEqual([["a"], [
        "b",
      ]]);
    });
  },
);

test("KV Connect has 50 watches at most and none without a listener, and catches up after an outage", async () => {
  const server = kvConnect();
  const db = await instanceAt(server);
  const all = range(1000).map((n) => listening(db, `match ${n}`));
  await expect.poll(server.openWatches).toBe(50);
  for (const { stop } of all.slice(1)) stop();
  await expect.poll(server.openWatches).toBe(1);
  server.outage();
  server.outage(false);
  await all[0].hears(async () => announce(await instanceAt(server), "match 0"));
  all[0].stop();
  await expect.poll(server.openWatches).toBe(0);
});

test.skipIf(!hasPostgres())(
  "on PostgreSQL an announcement adds no round trip, and a listener that reconnects is called",
  async () => {
    const cable = await cableTo((await postgres.newDatabase()).url);
    onTestFinished(cable.stop);
    const db = await instanceAt(postgresAt(`${cable.url}?max=1`));
    // The first ones also prepare the statement, and sweep.
    for (const _ of range(3)) await announce(db, "match");
    const before = cable.counts.roundTrips;
    await announce(db, "match");
    expect(cable.counts.roundTrips - before).toBe(1);
    const { hears } = listening(db, "match");
    await hears(() => {});
    await hears(cable.cut);
  },
);
