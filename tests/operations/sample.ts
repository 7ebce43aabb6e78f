// A sample is a backup in one format version, and what its player saw when it
// was taken. Neither is ever made anew: see docs/data.md.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { restore } from "../../store/admin/backup.ts";
import { testApp } from "../support/app.ts";
import { backendOf } from "../support/database.ts";
import { backendAt, postgresOfFile } from "../support/places.ts";
import { hasPostgres } from "../support/postgres.ts";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Tests that each game looks as it did, and gives the means to test more. */
export function storedSample(name, records) {
  const { token, now, games, ...facts } = JSON.parse(
    Deno.readTextFileSync(path(`${name}.json`)),
  );

  async function sample(kv?) {
    const app = await testApp({ kv, clock: { now } });
    const counts = await restore(
      backendOf(app.kv),
      path(`${name}.jsonl`),
      () => now,
    );
    expect(counts).toEqual({ restored: records, expired: 0 });
    const owner = app.player();
    owner.cookies.set("player", token);
    return { ...app, owner };
  }

  async function expectAsItWas(owner, name) {
    const { id, ...saw } = games[name];
    const page = await owner.get(`/games/${id}`);
    expect({
      status: page.gameStatus(),
      elapsedMs: page.value("clock"),
      picture: page.picture(),
    }, name).toEqual(saw);
  }

  test.each(Object.keys(games))("the %s game looks as it did", async (name) => {
    await expectAsItWas((await sample()).owner, name);
  });

  const { newDatabase } = postgresOfFile();
  test.runIf(hasPostgres())("so does each game on PostgreSQL", async () => {
    const { owner } = await sample(await backendAt(await newDatabase()));
    for (const name of Object.keys(games)) await expectAsItWas(owner, name);
  });

  return { games, sample, ...facts };
}
