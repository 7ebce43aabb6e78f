import { mkdir, writeFile } from "node:fs/promises";
import type { Backend } from "./backend.ts";
import { openKv } from "./kv.ts";
import { describeLocation, type Location } from "./location.ts";
import { isAlreadyThere, OperatorError, reasonOf } from "./operator-error.ts";

/** How long start-up and the operator's commands wait for one call to the database. */
export const OPERATOR_TIMEOUT_MS = 15_000;

/** What SQLite says while another process holds a file, or is setting it up. */
const CONTENDED = /locked|busy|already exists|unique constraint/i;

/** Opens the database, and makes its file or table if there is none. */
export async function openBackend(location: Location): Promise<Backend> {
  try {
    switch (location.kind) {
      case "file":
        await createPrivately(location.path, location.folder);
        return await retryWhileLocked(() => openKv("file", location.path));
      case "remote":
        // Deno opens even a wrong URL without an error, and the first read hangs.
        await endpointsOf(location);
        return await openKv("network", location.url);
      case "postgres": {
        const { openPostgres } = await import("./postgres/postgres.ts");
        return await openPostgres(location.url);
      }
      case "memory":
        return await openKv("nobody", ":memory:");
      case "attached":
        return await openKv("network");
    }
  } catch (error) {
    throw unopenable(location, error);
  }
}

export function unopenable(location: Location, error: unknown): OperatorError {
  const where = describeLocation(location);
  return new OperatorError(
    `Cannot open the data in ${where}: ${reasonOf(error)}.`,
  );
}

/** If SQLite created the file, every user could read it, and so the mines. */
async function createPrivately(path: string, folder?: string): Promise<void> {
  if (folder) await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    await writeFile(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (!isAlreadyThere(error)) throw error;
  }
}

/** Asks a KV Connect server where its data is served, which may be elsewhere. */
export async function endpointsOf(
  { url, token }: Extract<Location, { kind: "remote" }>,
): Promise<URL[]> {
  const response = await fetch(url, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${token}`,
      "Content-Type": "application/json",
    },
    body: JSON.stringify({ supportedVersions: [1, 2, 3] }),
    signal: AbortSignal.timeout(OPERATOR_TIMEOUT_MS),
  }).catch((error) => {
    // A missing permission is no fault of the server's.
    if (error.name === "NotCapable") throw error;
    throw new Error("the server does not answer");
  });
  const { endpoints } = Object(await response.json().catch(() => undefined));
  if (response.status === 401 || response.status === 403) {
    throw new Error("the server refuses DENO_KV_ACCESS_TOKEN");
  }
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  if (!Array.isArray(endpoints)) throw new Error("it is no KV Connect server");
  return endpoints.map((endpoint) => new URL(endpoint.url, response.url));
}

/**
 * Makes a call that is safe to repeat, again while the file is locked. Over KV
 * Connect a call hangs through an outage, so it has a deadline too.
 */
export async function retryWhileLocked<T>(call: () => Promise<T>): Promise<T> {
  const { promise: tooLate, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => reject(new Error("the database did not answer in time")),
    OPERATOR_TIMEOUT_MS,
  );
  try {
    for (;;) {
      try {
        return await Promise.race([call(), tooLate]);
      } catch (error) {
        if (!CONTENDED.test(reasonOf(error))) throw error;
      }
      const pause = new Promise((go) => setTimeout(go, Math.random() * 50));
      await Promise.race([pause, tooLate]);
    }
  } finally {
    clearTimeout(timer);
  }
}
