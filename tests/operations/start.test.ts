import { once } from "node:events";
import { connect as connectHttp2 } from "node:http2";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { kvConnect } from "../support/places.ts";
import { storedIn } from "../support/stored.ts";
import {
  DENO,
  kvFile,
  listedGames,
  projectCopy,
  run,
  serving,
  stopped,
  task,
  tempFolder,
  winListed,
  winPractice,
  withKv,
} from "./support.ts";

const START = task("start");

test("the start task serves a game, and says where its private data is", async () => {
  const home = tempFolder();
  const env = { KV_PATH: "", XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const server = await serving(env, START);
  const path = join(home, "minesweeper", "minesweeper.kv");
  expect(server.output()).toBe(
    `Minesweeper is at ${server.url}/\nIts data is in ${path}\n`,
  );
  expect(Deno.statSync(path).mode & 0o777).toBe(0o600);

  const page = await winPractice(server);
  expect(page.gameStatus()).toBe("won");
  const script = page.find("script[src]").getAttribute("src");
  expect((await server.player().get(script)).status).toBe(200);
  expect((await server.player().get("/health")).text).toBe('{"status":"ok"}');
});

test("a first start fetches the game's packages, and no test tool", async () => {
  const project = projectCopy();
  await serving({}, START, project);
  const names = [...Deno.readDirSync(join(project, "node_modules", ".deno"))]
    .map(({ name }) => name.match(/^(.+)@/)?.[1])
    .filter((name) => name && name !== "minesweeper");
  expect(names.sort())
    .toEqual([
      "@exodus+bytes",
      "@hono+zod-validator",
      "fdb-tuple",
      "hono",
      "htmx.org",
      "ipaddr.js",
      "postgres",
      "uqr",
      "zod",
    ]);
});

test("the start task plays on KV Connect", async () => {
  const remote = kvConnect();
  const server = await serving(remote.env, START);
  expect((await winPractice(server)).gameStatus()).toBe("won");
  expect(remote.counts.writes).toBe(2);
});

test("a running server holds no permission, however it was started", async () => {
  const report = `Deno.addSignalListener("SIGTERM", () => console.log(
    ["read", "write", "env", "net", "run", "sys", "ffi"].filter((name) =>
      Deno.permissions.querySync({ name }).state === "granted")))`;
  const preload = join(tempFolder(), "report.js");
  Deno.writeTextFileSync(preload, report);
  const command = [DENO, "run", "-A", "--preload", preload, "main.ts"];
  const server = await serving(kvFile().env, command);
  await server.stop("SIGTERM");
  await expect.poll(server.output).toMatch(/^\[\]$/m);
});

test("bad configuration stops with a sentence", async () => {
  expect(await run(START, { PORT: "http" })).toEqual(stopped("PORT"));
  expect(await run([...START, "--prot"])).toEqual(stopped("--prot"));
});

test("a busy port stops with a sentence", async () => {
  const taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  onTestFinished(() => taken.close());
  const PORT = String(taken.addr.port);
  expect(await run(START, { PORT }))
    .toEqual(stopped(`Port ${PORT} is already in use`));
});

test("a database that cannot be opened stops with a sentence", async () => {
  const folder = tempFolder();
  const notes = join(folder, "notes.txt");
  const text = "These are somebody's notes.\n".repeat(20);
  Deno.writeTextFileSync(notes, text);
  for (const KV_PATH of [folder, notes, join(folder, "none", "game.kv")]) {
    expect(await run(START, { KV_PATH })).toEqual(stopped("Cannot open"));
  }
  expect(Deno.readTextFileSync(notes)).toBe(text);
});

test("a KV Connect server that refuses or is down stops with a sentence", async () => {
  const remote = kvConnect();
  expect(await run(START, { ...remote.env, DENO_KV_ACCESS_TOKEN: "wrong" }))
    .toEqual(stopped("refuses DENO_KV_ACCESS_TOKEN"));
  remote.outage();
  expect(await run(START, remote.env)).toEqual(stopped("answers 503"));
});

test("servers that start at once on one new file all come up", async () => {
  const { env } = kvFile();
  const servers = await Promise.all([1, 2, 3].map(() => serving(env)));
  for (const server of servers) {
    expect((await winPractice(server)).gameStatus()).toBe("won");
  }
});

test("a restart keeps a running game and the hall of fame", async () => {
  const file = kvFile();
  const first = await serving(file.env);
  const player = first.player();
  const won = await withKv(
    file,
    (kv) => winListed(player, storedIn(kv), "Ada"),
  );
  const id = await player.start({ level: "expert" });
  await player.move(id, "open E5");
  const before = (await player.get(`/games/${id}`)).picture();
  expect(await first.stop("SIGINT")).toBe(0);

  const second = await serving(file.env);
  const back = second.player({
    Cookie: `player=${player.cookies.get("player")}`,
  });
  const page = await back.get(`/games/${id}`);
  expect([page.gameStatus(), page.picture()]).toEqual(["playing", before]);
  expect(await listedGames(back)).toEqual([won]);
});

test("pages are compressed", async () => {
  const { url } = await serving();
  const client = connectHttp2(url);
  onTestFinished(() => client.destroy());
  const request = client.request({ ":path": "/", "accept-encoding": "gzip" });
  const [headers] = await once(request.end(), "response");
  expect(headers["content-encoding"]).toBe("gzip");
});

test("over HTTP/2 our own origin may post, and no other", async () => {
  const { url } = await serving();
  const client = connectHttp2(url);
  onTestFinished(() => client.destroy());
  const statusFrom = async (origin) => {
    const request = client.request({
      ":method": "POST",
      ":path": "/games",
      "content-type": "application/x-www-form-urlencoded",
      origin,
    });
    const [headers] = await once(request.end("level=ten"), "response");
    return headers[":status"];
  };
  expect(await statusFrom(url)).toBe(303);
  expect(await statusFrom("http://other.test")).toBe(403);
});

test("behind an https proxy the public address is the origin", async () => {
  const Origin = "https://mines.test";
  const server = await serving({ PUBLIC_URL: `${Origin}/` });
  const reply = await server.player().post("/games", {}, { Origin });
  expect(reply.location).toMatch(/^\/games\//);
  expect(reply.headers.get("Set-Cookie")).toContain("Secure");
  expect((await server.player().post("/games")).status).toBe(403);
});

test("an error outside any route is one line, and the server goes on", async () => {
  const preload = join(tempFolder(), "stray.js");
  Deno.writeTextFileSync(
    preload,
    `Deno.addSignalListener("SIGHUP", () => {
      Promise.reject(new Error("one\\ntwo"));
      setTimeout(() => { throw new Error("three\\nfour"); });
    })`,
  );
  const command = [DENO, "run", "-A", "--preload", preload, "main.ts"];
  const server = await serving({}, command);
  Deno.kill(server.pid, "SIGHUP");
  await expect.poll(() => server.output().split("\n").slice(2)).toEqual([
    expect.stringContaining("Unhandled rejection: Error: one two at"),
    expect.stringContaining("Uncaught error: Error: three four at"),
    "",
  ]);
  expect((await server.player().get("/health")).status).toBe(200);
});
