// Each stored sample, carried from every kind of database to every other.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { backUp, restore } from "../../store/admin/backup.ts";
import { testApp } from "../support/app.ts";
import {
  available,
  backendAt,
  kvConnect,
  postgresOfFile,
} from "../support/places.ts";
import { kvFile, tempFolder } from "./support.ts";

const PLACES = available({
  "a file": kvFile,
  "KV Connect"() {
    const remote = kvConnect();
    return remote;
  },
  "PostgreSQL": postgresOfFile().newDatabase,
});

const here = fileURLToPath(new URL(".", import.meta.url));
const SAMPLES = [...Deno.readDirSync(here)].map(({ name }) => name)
  .filter((name) => name.endsWith(".jsonl")).sort();

/** A backup without its header, which has the date. */
const recordsIn = (path) => Deno.readTextFileSync(path).split("\n").slice(1);

test.each(SAMPLES)(
  "%s arrives byte for byte, and its games look as they did",
  async (name) => {
    const [sample, folder] = [join(here, name), tempFolder()];
    const { token, now, games } = JSON.parse(
      Deno.readTextFileSync(sample.replace(/l$/, "")),
    );

    async function carry(from, newPlace, label) {
      const backend = await backendAt(await newPlace());
      const path = join(folder, label);
      await restore(backend, from, () => now);
      await backUp(backend, path, now);
      expect(recordsIn(path), label).toEqual(recordsIn(sample));
      return { backend, path };
    }

    for (const [from, newSource] of PLACES) {
      const { backend, path } = await carry(sample, newSource, from);
      for (const [to, newTarget] of PLACES) {
        if (to !== from) await carry(path, newTarget, `${from} to ${to}`);
      }
      const owner = (await testApp({ kv: backend, clock: { now } })).player();
      owner.cookies.set("player", token);
      for (const { id, status, picture } of Object.values(games)) {
        const page = await owner.get(`/games/${id}`);
        expect({ status: page.gameStatus(), picture: page.picture() }).toEqual({
          status,
          picture,
        });
      }
    }
  },
);
