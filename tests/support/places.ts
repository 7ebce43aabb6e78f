// Each kind of database behind one shape: `env` for a process that is to use it,
// and `open()` for this one.
import { afterAll, onTestFinished } from "vitest";
import { backendOf } from "./database.ts";
import { startKvConnect } from "./kv-connect.ts";
import { hasPostgres, startPostgres } from "./postgres.ts";

/** One PostgreSQL server for a file of tests. It starts when it is first needed. */
export function postgresOfFile(...options) {
  let starting;
  afterAll(async () => await (await starting)?.stop());
  const server = () => starting ??= startPostgres(...options);
  return {
    server,
    newDatabase: async (options?) => (await server()).newDatabase(options),
  };
}

/** A KV Connect server, which is stopped with the test. */
export function kvConnect() {
  const server = startKvConnect();
  onTestFinished(server.stop);
  return server;
}

/** The cases of a test, without that on PostgreSQL where there is none. */
export const available = (cases) =>
  Object.entries(cases)
    .filter(([name]) => hasPostgres() || !name.includes("PostgreSQL"));

/** A backend on a place, which is closed with the test. */
export async function backendAt(place) {
  const backend = backendOf(await place.open());
  onTestFinished(() => backend.close());
  return backend;
}
