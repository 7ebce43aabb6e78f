// What every backend must do, and that PostgreSQL does as Deno KV does.
import { describe, expect, test } from "vitest";
import { justAfter, KvCounter } from "../../../store/database/backend.ts";
import { range } from "../../faults/playing.ts";
import { kvFile } from "../../operations/support.ts";
import { available, backendAt, postgresOfFile } from "../../support/places.ts";
import { hasPostgres } from "../../support/postgres.ts";
import { seeded } from "../../support/random.ts";
import { absent, keysOf, remove, set } from "./writes.ts";

const postgres = postgresOfFile();
const PLACES = { "Deno KV": kvFile, "PostgreSQL": postgres.newDatabase };

const bytes = (...values) => new Uint8Array(values);
const PARTS_IN_ORDER = [
  ...[bytes(), bytes(0), bytes(0, 0), bytes(0, 255), bytes(1), bytes(255)],
  // By UTF-8, in which U+FFFF comes before an emoji. In UTF-16 it comes after.
  ...["", "\0", "B", "a", "a\0", "a\0b", "ab", "é", "雷", "\uffff", "💣"],
  ...[-(2n ** 70n), -256n, -1n, 0n, 1n, 255n, 2n ** 53n, 2n ** 70n],
  ...[-Infinity, -1e15, -2, -0.5, -0, 0, 0.5, 1, 2, 10, 2 ** 53, Infinity, NaN],
  ...[false, true],
];

describe.each(available(PLACES))("%s", (_, newPlace) => {
  const empty = async () => backendAt(await newPlace());

  /** Three backends on one database, as three instances have. */
  async function shared() {
    const [place, backends] = [await newPlace(), []];
    for (const _ of range(3)) backends.push(await backendAt(place));
    // On PostgreSQL a commit would be over before its rival's had begun.
    await place.sql?.((sql) =>
      sql.unsafe(`
        create function linger() returns trigger language plpgsql
          as 'begin perform pg_sleep(0.003); return new; end';
        create trigger linger before insert on minesweeper
          for each row execute function linger()`).simple()
    );
    // SQLite refuses a commit while another holds the file.
    const commit = (n, ...what) =>
      backends[n % 3].commit(...what).catch((error) => {
        if (!/locked/.test(error.message)) throw error;
        return commit(n, ...what);
      });
    return { db: backends[0], commit };
  }

  test("keys come back as they were, in order of type and then of value", async () => {
    const db = await empty();
    const keys = PARTS_IN_ORDER.flatMap((part) => [[part], [part, "below"]]);
    await db.commit([], keys.toReversed().map((key) => set(key)));
    expect(keysOf(await db.readRange({ prefix: [] }))).toStrictEqual(keys);
  });

  test("values come back as they were", async () => {
    const db = await empty();
    const values = [
      { format: 1, data: [null, bytes(0, 255), { left: undefined }, -0, 1e21] },
      ...["\0 \ud800 \\ \" ' 地雷💣", "NULL", "", null, false, 2n ** 70n, NaN],
      ...[bytes(...range(60_000)), new KvCounter(7n), { $bytes: "no bytes" }],
    ];
    await db.commit([], values.map((value, n) => set([n], value)));
    const entries = await db.readRange({ prefix: [] });
    expect(entries.map(({ value }) => value)).toStrictEqual(values);
  });

  test("a read answers for each key in the order asked, absent or not", async () => {
    const db = await empty();
    const { versionstamp } = await db.commit([], [
      set(["a"], 1),
      set(["b"], 2),
    ]);
    expect(await db.read([["b"], ["none"], ["a"], ["b"]])).toEqual([
      { key: ["b"], value: 2, versionstamp },
      { key: ["none"], value: null, versionstamp: null },
      { key: ["a"], value: 1, versionstamp },
      { key: ["b"], value: 2, versionstamp },
    ]);
  });

  test("a range holds its start, but neither its end nor its prefix", async () => {
    const db = await empty();
    const under = [["a", 1], ["a", 1, "x"], ["a", 2], ["a", 3]];
    const keys = [["a"], ...under, ["a\0"], ["ab"]];
    await db.commit([], keys.map((key) => set(key)));
    const found = async (...what) => keysOf(await db.readRange(...what));
    const prefix = ["a"];
    expect(await found({ prefix })).toEqual(under);
    expect(await found({ prefix }, 2)).toEqual(under.slice(0, 2));
    expect(await found({ prefix, start: ["a", 2] })).toEqual(under.slice(2));
    expect(await found({ prefix, end: ["a", 2] })).toEqual(under.slice(0, 2));
    expect(await found({ prefix, start: justAfter(["a", 1]) })).toEqual(
      under.slice(1),
    );
    expect(await found({ start: ["a"], end: ["ab"] })).toEqual(
      keys.slice(0, -1),
    );
  });

  test("a commit takes 1,000 writes, and a range without a limit gives them all", async () => {
    const db = await empty();
    await db.commit([], range(1000).map((n) => set(["n", n])));
    expect(await db.readRange({ prefix: ["n"] })).toHaveLength(1000);
  });

  test("a commit with a failed check writes nothing", async () => {
    const db = await empty();
    await db.commit([], [set(["a"]), set(["b"])]);
    const [stale, fresh] = await db.read([["a"], ["b"]]);
    // Though it was deleted and has the same value again.
    await db.commit([], [remove(["a"])]);
    await db.commit([], [set(["a"])]);
    const before = await db.readRange({ prefix: [] });
    for (const failing of [stale, absent(["a"]), { ...fresh, key: ["c"] }]) {
      expect(await db.commit([fresh, failing], [set(["c"]), remove(["b"])]))
        .toEqual({ ok: false });
    }
    expect(await db.readRange({ prefix: [] })).toEqual(before);
  });

  test("of many writers who each find a key absent, one gets it", async () => {
    const { db, commit } = await shared();
    for (const round of range(25)) {
      const results = await Promise.all(
        range(9).map((n) => commit(n, [absent([round])], [set([round], n)])),
      );
      const winners = range(9).filter((n) => results[n].ok);
      expect(winners).toEqual([(await db.read([[round]]))[0].value]);
    }
  });

  test("of two writers who each find the other's key absent, one writes", async () => {
    const { commit } = await shared();
    for (const round of range(25)) {
      const results = await Promise.all(
        range(2).map((n) =>
          commit(n, [absent([round, 1 - n])], [set([round, n])])
        ),
      );
      expect(results.filter(({ ok }) => ok)).toHaveLength(1);
    }
  });

  test("writers of the same keys in opposite orders all land, each whole", async () => {
    const { db, commit } = await shared();
    const keys = range(10).map((n) => [n]);
    await Promise.all(
      range(12).map(async (n) => {
        const writes = keys.map((key) => set(key, n));
        expect((await commit(n, [], n % 2 ? writes : writes.reverse())).ok)
          .toBe(true);
        const values = (await db.read(keys)).map(({ value }) => value);
        expect(new Set(values).size).toBe(1);
      }),
    );
  });

  test("expired records are deleted, and a write without a life clears it", async () => {
    const place = await newPlace();
    const db = await backendAt(place);
    await db.commit([], [set(["renewed"], 0, 1), set(["renewed"])]);
    await db.commit([], [set(["later"], 0, 3_600_000), set(["never"])]);
    await db.commit([], range(450).map((n) => set(["over", n], 0, 1)));
    await expect.poll(async () => {
      // Each sweeps as it begins its work, and from then on only once a minute.
      await (await backendAt(place)).commit([], [remove(["none"])]);
      return keysOf(await db.readRange({ prefix: [] }));
    }, { interval: 500 }).toEqual([["later"], ["never"], ["renewed"]]);
  });
});

test.skipIf(!hasPostgres()).each([1, 2, 3])(
  "PostgreSQL answers random calls as Deno KV does, with seed %i",
  async (seed) => {
    const random = seeded(seed);
    const pick = (items) => items[random(items.length)];
    const some = (most, make) => range(random(most + 1)).map(make);
    // Few enough parts that keys meet again.
    const parts = range(6).map(() => pick(PARTS_IN_ORDER));
    const newKey = () => [pick(parts), ...some(2, () => pick(parts))];
    const rank = (key) =>
      key.map((part) =>
        100 + PARTS_IN_ORDER.findIndex((each) => Object.is(each, part))
      ).join();
    const newRange = () => {
      const prefix = some(1, () => pick(parts));
      const within = [...prefix, ...newKey()];
      const [start, end] = [newKey(), newKey()].sort((a, b) =>
        rank(a) < rank(b) ? -1 : 1
      );
      return pick([{ prefix }, { prefix, start: within }, {
        prefix,
        end: within,
      }, { start, end }]);
    };

    const sides = [];
    for (const place of [kvFile(":memory:"), await postgres.newDatabase()]) {
      // Versionstamps are compared by the number of the commit that gave them.
      sides.push({ db: await backendAt(place), stamps: [null] });
    }
    async function onBoth(call) {
      const [expected, actual] = await Promise.all(sides.map(call));
      expect(actual).toStrictEqual(expected);
      return expected;
    }
    const reading = (call) =>
      onBoth(async ({ db, stamps }) =>
        (await call(db)).map(({ key, value, versionstamp }) => ({
          key,
          value,
          commit: stamps.indexOf(versionstamp),
        }))
      );

    const seen = [];
    const outcomes = new Set();
    for (const step of range(250)) {
      const keys = [newKey(), ...some(4, newKey)];
      seen.push(...await reading((db) => db.read(keys)));
      const [asked, limit] = [newRange(), pick([undefined, 1, 3, 20])];
      await reading((db) => db.readRange(asked, limit));
      const checked = some(3, () => pick(seen.slice(-60)));
      const writes = [newKey(), ...some(5, newKey)].map((key) =>
        random(3) ? set(key, [step, pick(PARTS_IN_ORDER)]) : remove(key)
      );
      outcomes.add(
        await onBoth(async ({ db, stamps }) => {
          const checks = checked.map(({ key, commit }) => ({
            key,
            versionstamp: stamps[commit],
          }));
          const result = await db.commit(checks, writes);
          if (result.ok) stamps.push(result.versionstamp);
          return result.ok;
        }),
      );
    }
    await reading((db) => db.readRange({ prefix: [] }));
    expect(outcomes).toEqual(new Set([true, false]));
  },
);
