import { expect, onTestFinished, test, vi } from "vitest";
import { Database } from "../../../store/database/database.ts";
import { count, plain } from "../../../store/database/record.ts";
import { Unavailable } from "../../../store/database/timeouts.ts";
import { range } from "../../faults/playing.ts";
import { dump, memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { patientDatabase } from "../../support/database.ts";

const codec = plain(count);
const read = (tx) => tx.get(["n"], codec);
const add = async (tx) => tx.set(["n"], codec, (await read(tx) ?? 0) + 1);

/** A database whose every read is `answer`'s doing, on a clock that is run by hand. */
function onFakeTime(answer) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const db = new Database({ read: answer });
  return async (work, line?) => {
    const from = performance.now();
    const outcome = db.transact(0, work, line).catch((error) => error)
      .then((result) => ({ result, tookMs: performance.now() - from }));
    await vi.runAllTimersAsync();
    return outcome;
  };
}

const absentAfter = (ms) => ([key] = []) =>
  new Promise((go) => setTimeout(go, ms, [{ key, versionstamp: null }]));

test("writers who race for a key lose no update", async () => {
  const db = patientDatabase(await memoryKv());
  await Promise.all(range(20).map(() => db.transact(0, add)));
  expect(await db.transact(0, read)).toBe(20);
});

test("writers in one line take turns, and so never conflict", async () => {
  let commits = 0;
  const commit = (apply) => apply().finally(() => commits++);
  const db = patientDatabase(tapped(await memoryKv(), { commit }));
  await Promise.all(range(20).map(() => db.transact(0, add, "n")));
  expect(commits).toBe(20);
});

test("a transaction reads its own writes, and each key from KV once", async () => {
  let reads = 0;
  const through = tapped(await memoryKv(), { read: (go) => (reads++, go()) });
  const db = patientDatabase(through);
  await db.transact(0, async (tx) => {
    await add(tx);
    await add(tx);
  });
  expect([reads, await db.transact(0, read)]).toEqual([1, 2]);
});

test("work that throws writes nothing, and holds up nobody behind it", async () => {
  const kv = await memoryKv();
  const db = patientDatabase(kv);
  const failing = db.transact(0, async (tx) => {
    await add(tx);
    throw new Error("A bug.");
  }, "n");
  const next = db.transact(0, read, "n");
  await expect(failing).rejects.toThrow("A bug.");
  expect([await next, await dump(kv)]).toEqual([undefined, []]);
});

test("a call that hangs is given up after two seconds", async () => {
  const { result, tookMs } = await onFakeTime(() => new Promise(() => {}))(
    read,
  );
  expect(result).toBeInstanceOf(Unavailable);
  expect(tookMs).toBe(2000);
});

test("a fault that lasts is given up within two seconds, and named", async () => {
  const locked = (key) =>
    absentAfter(100)(key).then(() => Promise.reject(new Error("is locked")));
  const { result, tookMs } = await onFakeTime(locked)(read);
  expect(result).toBeInstanceOf(Unavailable);
  expect(result.message).toContain("is locked");
  expect(tookMs).toBeLessThan(2100);
});

test("slow reads side by side use up the two seconds only once", async () => {
  const outcome = await onFakeTime(absentAfter(600))(async (tx) => {
    await Promise.all(range(5).map((n) => tx.get([n], codec)));
    await read(tx);
    return "done";
  });
  expect(outcome).toEqual({ result: "done", tookMs: 1200 });
});

test("conflicts use up no patience, so a crowd is no outage", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let commits = 0;
  const commit = () => absentAfter(600)().then(() => ({ ok: ++commits > 5 }));
  const db = new Database({ read: absentAfter(100), commit });
  const outcome = db.transact(0, add).catch((error) => error);
  await vi.runAllTimersAsync();
  expect([await outcome, commits]).toEqual([undefined, 6]);
});

test("time spent computing is not held against KV", async () => {
  const { result } = await onFakeTime(absentAfter(10))(async (tx) => {
    await read(tx);
    await absentAfter(5000)();
    await read(tx);
    return "done";
  });
  expect(result).toBe("done");
});
