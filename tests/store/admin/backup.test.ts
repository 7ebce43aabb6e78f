import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUp, checkBackup, restore } from "../../../store/admin/backup.ts";
import { fromJson, toJson } from "../../../store/database/json.ts";
import {
  contents,
  kvFile,
  listedGames,
  run,
  stopped,
  succeed,
  task,
  tempFolder,
  winListed,
  withKv,
} from "../../operations/support.ts";
import { testApp } from "../../support/app.ts";
import { backendOf } from "../../support/database.ts";
import { kvConnect } from "../../support/places.ts";

const newPath = () => join(tempFolder(), "backup.jsonl");
const memory = async () => (await testApp()).kv;
const appOn = (kv) => testApp({ kv, clock: { now: Date.now() } });

const cycle = { name: "cycle" };
cycle.self = cycle;
const STRANGERS = [
  [["game", "newer"], { format: 2, data: new Map([[1n, new Date(5)]]) }],
  [["game", "damaged"], "\ud800\n"],
  [[new Uint8Array([0, 255]), -0, Infinity, 2n ** 70n, true], undefined],
  [["counter"], new Deno.KvU64(2n ** 64n - 1n)],
  [["tag"], { $bytes: "no bytes" }],
  [["cycle"], cycle],
];

async function fill(kv) {
  const { player, stored } = await appOn(kv);
  const id = await winListed(player(), stored, "地雷💣 <b>");
  await player().start({ mode: "arcade", name: "Bo" });
  for (const [key, value] of STRANGERS) await kv.set(key, value);
  return id;
}

describe.each([["a file", kvFile], ["KV Connect", kvConnect]])(
  "on %s",
  (_, newPlace) => {
    test("a round trip loses nothing, and overwrites only when told", async () => {
      const [from, to, path] = [newPlace(), newPlace(), newPath()];
      await withKv(from, fill);
      const before = await withKv(from, contents);
      expect(await succeed(task("backup", path), from.env))
        .toContain(`Saved ${before.length} records`);
      expect(Deno.statSync(path).mode & 0o777).toBe(0o600);
      expect(await run(task("backup", path), from.env))
        .toEqual(stopped("already exists"));
      await succeed(task("restore", path), to.env);
      expect(await withKv(to, contents)).toStrictEqual(before);

      await withKv(to, (kv) => kv.set(["tag"], "changed"));
      const changed = await withKv(to, contents);
      expect(await run(task("restore", path), to.env))
        .toEqual(stopped("already data"));
      expect(await withKv(to, contents)).toStrictEqual(changed);
      await succeed(task("restore", path, "--force"), to.env);
      expect(await withKv(to, contents)).toStrictEqual(before);
    });

    test("KV is told the life that each restored record has left", async () => {
      const [from, path] = [await memory(), newPath()];
      const records = { kept: undefined, over: 5000, timed: 9_005_000 };
      for (const [name, expiresAt] of Object.entries(records)) {
        await from.set([name], { format: 1, expiresAt, data: 0 });
      }
      await backUp(backendOf(from), path, 0);
      const set = vi.spyOn(Deno.AtomicOperation.prototype, "set");
      onTestFinished(() => set.mockRestore());
      expect(
        await withKv(
          newPlace(),
          (kv) => restore(backendOf(kv), path, () => 5000),
        ),
      )
        .toEqual({ restored: 2, expired: 1 });
      expect(set.mock.calls.map(([key, , { expireIn }]) => [key[0], expireIn]))
        .toEqual([["kept", undefined], ["timed", 9_000_000]]);
    });

    test("many records, long keys and large values all fit", async () => {
      const [from, path] = [await memory(), newPath()];
      for (let n = 0; n < 1500; n++) {
        if (n < 20) await from.set([n], Array(7000).fill(0.5));
        else if (n < 80) await from.set([n, "雷".repeat(650)], 0);
        else await from.set([n], 0);
      }
      await backUp(backendOf(from), path, 0);
      const again = newPath();
      await withKv(newPlace(), async (kv) => {
        await restore(backendOf(kv), path, Date.now);
        expect(await backUp(backendOf(kv), again, 0)).toBe(1500);
      });
      expect(Deno.readTextFileSync(again)).toBe(Deno.readTextFileSync(path));
    });

    test("remove takes one row out, by its game's id or address", async () => {
      const place = newPlace();
      await withKv(place, async (kv) => {
        const { player, stored } = await appOn(kv);
        const ids = [];
        for (const name of ["Rude", "Ruder", "Ada"]) {
          ids.push(await winListed(player(), stored, name));
        }
        expect(await succeed(task("remove", ids[0]), place.env))
          .toBe('Removed "Rude" from the table beginner.\n');
        const address = `https://mines.test/games/${ids[1]}/replay?move=1`;
        await succeed(task("remove", address), place.env);
        expect(await listedGames(player())).toEqual([ids[2]]);
        expect(await run(task("remove", ids[0]), place.env))
          .toEqual(stopped("has no row"));
      });
    });
  },
);

test("remove reports success when its acknowledgement is lost", async () => {
  const remote = kvConnect();
  const id = await withKv(remote, fill);
  remote.loseAcks(() => remote.counts.lostAcks === 0 ? 400 : undefined);
  expect(await succeed(task("remove", id), remote.env)).toContain("Removed");
  expect(remote.counts.lostAcks).toBe(1);
});

test("a missing or empty database gives no backup", async () => {
  const [file, path] = [kvFile(), newPath()];
  expect(await run(task("backup", path), file.env))
    .toEqual(stopped("no database"));
  expect(existsSync(file.path)).toBe(false);
  expect(await run(task("backup", path), kvConnect().env))
    .toEqual(stopped("nothing to back up"));
  expect(await run(task("backup", path), { KV_PATH: ":memory:" }))
    .toEqual(stopped("KV_PATH"));
  expect(existsSync(path)).toBe(false);
});

test("a cut, changed, newer or foreign file is refused before any write", async () => {
  const [kv, path, file] = [await memory(), newPath(), kvFile()];
  await fill(kv);
  await backUp(backendOf(kv), path, 0);
  const whole = Deno.readTextFileSync(path);
  const lines = whole.split("\n");
  for (
    const [text, words] of [
      ["", "not a Minesweeper backup"],
      ["x".repeat(5_000_000), "not a Minesweeper backup"],
      [whole.replace('"version":1', '"version":2'), "newer release"],
      [whole.replace('"Bo"', '"Al"'), "checksum"],
      [lines.toSpliced(2, 1).join("\n"), "checksum"],
      [whole + whole, "damaged"],
      [whole.slice(0, -10), "cut short"],
      [lines.slice(0, -2).join("\n"), "cut short"],
    ]
  ) {
    Deno.writeTextFileSync(path, text);
    await expect(checkBackup(path)).rejects.toThrow(words);
  }
  expect(await run(task("restore", path), file.env))
    .toEqual(stopped("cut short"));
  expect(existsSync(file.path)).toBe(false);
});

test("a command without its one argument says how it is used", async () => {
  const { env } = kvFile();
  expect(await run(task("backup"), env)).toEqual(stopped("backup <file>"));
  expect(await run(task("remove", "Ada"), env)).toEqual(stopped("neither"));
});

test("any value comes back from its JSON", async () => {
  const values = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withSparseArray: true,
  });
  await fc.assert(
    fc.asyncProperty(values, (value) => {
      const text = JSON.stringify(toJson(value));
      expect(fromJson(JSON.parse(text))).toEqual(value);
      return Promise.resolve();
    }),
    { seed: 1, numRuns: 500 },
  );
});
