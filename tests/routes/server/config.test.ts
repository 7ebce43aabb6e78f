import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "../../../routes/server/config.ts";
import { describeLocation, locate } from "../../../store/database/location.ts";
import { OperatorError } from "../../../store/database/operator-error.ts";

const config = (env, args = []) =>
  readConfig((name) => ({ KV_PATH: ":memory:", ...env })[name], args);

test("by default only this machine is served, with limits and no proxy", () => {
  expect(config({})).toMatchObject({
    host: "127.0.0.1",
    port: 8000,
    publicOrigin: undefined,
    rateLimit: true,
    trustProxy: false,
  });
});

test("variables are read, and flags win over them", () => {
  const env = {
    PORT: "81",
    HOST: "[::1]",
    PUBLIC_URL: "https://Mines.test:443/",
    RATE_LIMIT: "off",
    TRUST_PROXY: "on",
  };
  expect(config(env)).toMatchObject({
    port: 81,
    host: "::1",
    publicOrigin: "https://mines.test",
    rateLimit: false,
    trustProxy: true,
  });
  expect(config(env, ["--port", "0", "--host=localhost"]))
    .toMatchObject({ port: 0, host: "localhost" });
});

test("Deno Deploy chooses the host and the database", () => {
  expect(config({ DENO_DEPLOY: "1", KV_PATH: undefined }))
    .toMatchObject({ host: undefined, location: { kind: "attached" } });
});

test.each([
  ["linux", { HOME: "/h" }, "/h/.local/share"],
  ["linux", { HOME: "/h", XDG_DATA_HOME: "/x" }, "/x"],
  ["darwin", { HOME: "/h" }, "/h/Library/Application Support"],
  ["win32", { HOME: "/h", LOCALAPPDATA: "/l" }, "/l"],
])("on %s with %o the data is under %s", (os, env, folder) => {
  expect(locate((name) => env[name], os).path)
    .toBe(resolve(folder, "minesweeper", "minesweeper.kv"));
});

test("a KV Connect address is shown without its query", () => {
  const env = { KV_PATH: "https://kv.test/a?key=s", DENO_KV_ACCESS_TOKEN: "t" };
  expect(describeLocation(config(env).location)).toBe("https://kv.test/a");
});

test.each([
  ["PORT", "65536"],
  ["PORT", "-1"],
  ["PORT", "80x"],
  ["HOST", "http://mines.test"],
  ["HOST", "mines.test:80"],
  ["HOST", "a,b"],
  ["PUBLIC_URL", "mines.test"],
  ["PUBLIC_URL", "ftp://mines.test"],
  ["PUBLIC_URL", "https://mines.test/game"],
  ["MOVED_TO", "mines.test"],
  ["MOVED_FROM", "https://mines.test/game"],
  ["RATE_LIMIT", "no"],
  ["TRUST_PROXY", "true"],
  ["KV_PATH", "mysql://kv.test"],
  ["KV_PATH", "https://me:secret@kv.test"],
  ["KV_PATH", "https://kv.test/without-a-token"],
  ["KV_PATH", undefined],
])("%s=%s is refused by name", (name, value) => {
  expect(() => config({ [name]: value })).toThrow(OperatorError);
  expect(() => config({ [name]: value })).toThrow(name);
});

test("a PostgreSQL address gets psql's defaults, and is shown without its secrets", () => {
  const KV_PATH = "postgresql://me:hush@db.test/mines?password=hush";
  const { location } = config({ KV_PATH });
  expect(location.url).toBe(
    "postgresql://me:hush@db.test:5432/mines?password=hush&sslmode=prefer",
  );
  expect(describeLocation(location)).toBe("postgres://db.test:5432/mines");
});

test.each([
  "postgres://me:hush/x@db.test/mines",
  "postgres://me:12/hush@db.test/mines",
  "postgres://me:a@b?hush@db.test/mines",
  "postgres://me:12#hush@db.test/mines",
  "postgres:/me:hush@db.test/mines",
  "postgres:///mines?password=hush",
  "postgres://me:hush@one.test,two.test/mines",
  "postgres://me:hush@db.test/mines?host=other.test",
  "postgres://me:hush@db.test/mines?sslmode=hush",
  '"postgres://me:hush@db.test/mines"',
  "host=db.test password=hush",
])("KV_PATH=%s is refused without a word of it", (KV_PATH) => {
  expect(() => config({ KV_PATH })).toThrow(/^(?!.*hush).*KV_PATH/);
});

test("a site cannot move to itself", () => {
  const env = { PUBLIC_URL: "https://a.test", MOVED_TO: "https://a.test/" };
  expect(() => config(env)).toThrow("the same address");
});
