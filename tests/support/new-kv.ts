import { onTestFinished } from "vitest";

/**
 * An empty database for one test: Deno KV in memory, or PostgreSQL when the run
 * was started with TEST_DATABASE=postgres.
 */
export async function newKv() {
  const server = Deno.env.get("TEST_POSTGRES_URL");
  const kv = server ? await onPostgres(server) : await Deno.openKv(":memory:");
  onTestFinished(() => kv.close());
  return kv;
}

/** A backend, with those calls of Deno KV by which tests look at records and change them. */
async function onPostgres(server) {
  const { newDatabaseOn } = await import("./postgres.ts");
  const backend = await (await newDatabaseOn(server)).open();
  function atomic() {
    const writes = [];
    const operation = {
      set: (
        key,
        value,
      ) => (writes.push({ kind: "set", key, value }), operation),
      delete: (key) => (writes.push({ kind: "delete", key }), operation),
      commit: () => backend.commit([], writes),
    };
    return operation;
  }
  return {
    ...backend,
    atomic,
    get: async (key) => (await backend.read([key]))[0],
    set: (key, value) => atomic().set(key, value).commit(),
    delete: (key) => atomic().delete(key).commit(),
    async *list(range, { limit } = {}) {
      yield* await backend.readRange(range, limit);
    },
  };
}
