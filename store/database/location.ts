import { join, resolve } from "node:path";
import process from "node:process";
import { OperatorError } from "./operator-error.ts";
import { readPostgresUrl } from "./postgres/address.ts";

/** Reads an environment variable. An empty one counts as not set. */
export type Variables = (name: string) => string | undefined;

export const environment: Variables = (name) => process.env[name] || undefined;

/** Where the database is. */
export type Location =
  /** `folder` is set for the default location, and is created if missing. */
  | { kind: "file"; path: string; folder?: string }
  | { kind: "remote"; url: string; token: string }
  /** `url` may hold the password. */
  | { kind: "postgres"; url: string }
  | { kind: "memory" }
  | { kind: "attached" };

export function locate(
  variable: Variables,
  os: string = process.platform,
): Location {
  const path = variable("KV_PATH");
  if (path === undefined) {
    if (variable("DENO_DEPLOY")) return { kind: "attached" };
    const folder = resolve(dataFolder(variable, os), "minesweeper");
    return { kind: "file", path: join(folder, "minesweeper.kv"), folder };
  }
  if (path === ":memory:") return { kind: "memory" };
  if (/^postgres(ql)?:/i.test(path)) {
    return { kind: "postgres", url: readPostgresUrl(path) };
  }
  // Taken for a file's name, a mistyped address would be shown with its password.
  if (!/[a-z\d]{2}:\/\/|\bpassword=/i.test(path)) {
    return { kind: "file", path: resolve(path) };
  }
  const url = URL.parse(path);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new OperatorError(
      "KV_PATH must be a file, :memory:, a postgres:// URL, or an http(s) URL without a password.",
    );
  }
  const token = variable("DENO_KV_ACCESS_TOKEN");
  if (!token) {
    throw new OperatorError(
      "KV_PATH is a URL, so DENO_KV_ACCESS_TOKEN must be set.",
    );
  }
  return { kind: "remote", url: url.href, token };
}

function dataFolder(variable: Variables, os: string): string {
  const home = variable("HOME");
  const usual = os === "darwin"
    ? "Library/Application Support"
    : ".local/share";
  const folder = os === "win32"
    ? variable("LOCALAPPDATA")
    : variable("XDG_DATA_HOME") ?? (home && join(home, usual));
  if (folder) return folder;
  throw new OperatorError(
    "There is no home folder to keep the data in: set KV_PATH.",
  );
}

export function describeLocation(location: Location): string {
  switch (location.kind) {
    case "file":
      return location.path;
    case "remote":
      // A query may hold a secret.
      return location.url.split("?")[0];
    case "postgres": {
      const { host, pathname } = new URL(location.url);
      return `postgres://${host}${pathname}`;
    }
    case "memory":
      return "memory, until the server stops";
    case "attached":
      return "the database that Deno Deploy attaches";
  }
}
