import { DatabaseSync } from "node:sqlite";
import { onTestFinished } from "vitest";

/** KV in a new file, and the same file opened as SQLite, for one test. */
export async function kvWithFile() {
  const folder = await Deno.makeTempDir();
  const kv = await Deno.openKv(`${folder}/games.db`);
  const file = new DatabaseSync(`${folder}/games.db`);
  onTestFinished(async () => {
    file.close();
    kv.close();
    await Deno.remove(folder, { recursive: true });
  });
  return { kv, file };
}
