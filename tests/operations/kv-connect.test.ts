// The operator's commands, run as programs against a database that a server is using.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { entered, rows } from "../routes/support.ts";
import { testApp } from "../support/app.ts";
import { startKvConnect } from "../support/kv-connect.ts";
import { contents, succeed, task, tempFolder } from "./support.ts";

async function remoteSite() {
  const remote = startKvConnect();
  const kv = await remote.open();
  onTestFinished(() => {
    kv.close();
    return remote.stop();
  });
  const world = await testApp({ kv, clock: { now: Date.now() } });
  return {
    ...world,
    operate: (...args) => succeed(task(...args), remote.env),
    enter: (player, name, ms) => entered(world, player, name, ms),
    names: async () =>
      (await rows(world.player(), "beginner", 100)).map((row) =>
        row.split(":")[0]
      ),
  };
}

test("remove takes out a row by its game, its name or its player", async () => {
  const site = await remoteSite();
  const games = [];
  for (const [n, name] of ["Ada", "Bo", "Cy", "Di"].entries()) {
    games.push(await site.enter(site.player(), name, 10_000 + 1000 * n));
  }
  await site.operate("remove", games[0].id);
  expect(await site.names()).toEqual(["Bo", "Cy", "Di"]);
  await site.operate("remove", "--name", "Bo");
  expect(await site.names()).toEqual(["Cy", "Di"]);
  await site.operate("remove", "--player", games[2].id);
  expect(await site.names()).toEqual(["Di"]);
});

test("bar keeps a player out of the tables until unbar", async () => {
  const site = await remoteSite();
  const rude = site.player();
  const { id } = await site.enter(rude, "Rude", 30_000);
  await site.enter(site.player(), "Ada", 40_000);
  expect(await site.operate("bar", id)).toContain("Barred the player");
  await site.enter(rude, "Ruder", 20_000);
  expect(await site.names()).toEqual(["Ada"]);
  expect(await site.operate("unbar", id)).toContain("Unbarred the player");
  await site.enter(rude, "Polite", 10_000);
  expect(await site.names()).toEqual(["Polite", "Ada"]);
});

test("clear empties a table of more rows than a commit can check, and a backup brings them back", async () => {
  const [site, spare] = [await remoteSite(), await remoteSite()];
  const names = Array.from({ length: 12 }, (_, n) => `Player ${n}`);
  for (const [n, name] of names.entries()) {
    await site.enter(site.player(), name, 10_000 + 1000 * n);
  }
  const before = await contents(site.kv);
  const file = join(tempFolder(), "backup.jsonl");
  await site.operate("backup", file);

  await site.operate("clear", "beginner", "--dry-run");
  expect(await contents(site.kv)).toEqual(before);
  await site.operate("clear", "beginner");
  expect(await site.names()).toEqual([]);

  await spare.operate("restore", file);
  expect(await contents(spare.kv)).toEqual(before);
  expect(await spare.names()).toEqual(names);
});
