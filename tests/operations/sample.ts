// A sample is a backup in one format version, and what its player saw when it
// was taken. Neither is ever made anew: see docs/data.md.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { restore } from "../../store/admin/backup.ts";
import { testApp } from "../support/app.ts";
import { backendOf } from "../support/database.ts";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Tests that each game looks as it did, and gives the means to test more. */
export function storedSample(name, records) {
  const { token, now, games, ...facts } = JSON.parse(
    Deno.readTextFileSync(path(`${name}.json`)),
  );

  async function sample() {
    const app = await testApp({ clock: { now } });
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

  test.each(Object.keys(games))("the %s game looks as it did", async (name) => {
    const { id, ...saw } = games[name];
    const page = await (await sample()).owner.get(`/games/${id}`);
    expect({
      status: page.gameStatus(),
      elapsedMs: page.value("clock"),
      picture: page.picture(),
    }).toEqual(saw);
  });

  return { games, sample, ...facts };
}
