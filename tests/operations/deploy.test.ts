import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import process from "node:process";
import { expect, test } from "vitest";
import { visiting } from "../faults/playing.ts";
import { testApp } from "../support/app.ts";
import { kvConnect } from "../support/places.ts";
import { newPlayer } from "../support/player.ts";
import { ROOT } from "../support/server.ts";
import { storedIn } from "../support/stored.ts";
import {
  DENO,
  documentedBlock,
  listedGames,
  run,
  serving,
  stopped,
  succeed,
  tempFolder,
  winListed,
  withKv,
} from "./support.ts";

/** The release that Deno Deploy is documented to run. */
const VERSION = "2.5.7";

/** The binary of the npm package `deno`, fetched without needing npm. */
async function oldDeno() {
  const { platform, arch } = process;
  const libc = platform === "linux" ? "-glibc" : "";
  const name = `@deno/${platform}-${arch}${libc}`;
  const folder = tempFolder();
  const imports = { binary: `npm:${name}@${VERSION}` };
  const config = JSON.stringify({ nodeModulesDir: "auto", imports });
  Deno.writeTextFileSync(join(folder, "deno.json"), config);
  await succeed([DENO, "install"], {}, folder);
  const file = platform === "win32" ? "deno.exe" : "deno";
  return join(folder, "node_modules", name, file);
}

/** What `deno deploy` uploads: all that git does not ignore. */
async function uploaded() {
  const folder = tempFolder();
  const listing = await succeed([
    "git",
    "ls-files",
    "-coz",
    "--exclude-standard",
  ]);
  for (const name of listing.split("\0")) {
    if (name && existsSync(ROOT + name)) {
      cpSync(ROOT + name, join(folder, name));
    }
  }
  return folder;
}

const flag = (name) =>
  documentedBlock("deno deploy create").match(`--${name} ("[^"]+"|\\S+)`)[1]
    .replaceAll(
      '"',
      "",
    );

test("deno.json has no deploy block, which would need an org and override the flags", () => {
  expect(JSON.parse(Deno.readTextFileSync(`${ROOT}deno.json`))).not
    .toHaveProperty("deploy");
});

test("without a database, start-up fails with a sentence that says so", async () => {
  const env = {
    DENO_DEPLOY: "true",
    KV_PATH: "",
    DENO_KV_REQUIRES_DISTRIBUTED_DATABASE: "error",
  };
  expect(await run([DENO, "run", "-A", "main.ts"], env)).toEqual(
    stopped("Cannot open the data in .* no KV database is attached"),
  );
});

test.skipIf(Deno.build.os === "windows")(
  "on a Unix socket it serves, knows its origin, and stops on SIGTERM",
  async () => {
    const path = join(tempFolder(), "socket");
    const server = await serving({ DENO_SERVE_ADDRESS: `unix:${path}` });
    expect(server.url).toBe(`unix:${path}`);
    const client = Deno.createHttpClient({
      proxy: { transport: "unix", path },
    });
    const player = newPlayer(
      (url, init) => fetch(url, { ...init, client }),
      "http://localhost",
    );
    expect((await player.move(await player.start(), "E5")).status).toBe(200);
    client.close();

    // As a proxy asks. Deno's client names the scheme itself, in a whole address.
    async function statusWith(headers) {
      const sent = request({
        socketPath: path,
        method: "POST",
        path: "/daily",
        headers: { Host: "localhost", ...headers },
      });
      const [reply] = await once(sent.end(), "response");
      return reply.resume().statusCode;
    }
    expect(await statusWith({ Origin: "http://localhost" })).toBe(303);
    const secure = { Origin: "https://localhost" };
    expect(await statusWith(secure)).toBe(403);
    expect(await statusWith({ ...secure, "X-Forwarded-Proto": "https" })).toBe(
      303,
    );
    expect(await server.stop("SIGTERM")).toBe(0);
  },
);

test("under Deno 2.5, from the upload and the documented commands, the game plays", async () => {
  const [deno, project, DENO_DIR] = [
    await oldDeno(),
    await uploaded(),
    tempFolder(),
  ];
  expect(await succeed([deno, "--version"])).toContain(`deno ${VERSION}`);
  const [program, ...args] = flag("install-command").split(" ");
  expect(program).toBe("deno");
  // This release knows only its own certificates, unless it is told of more.
  const trusting = { DENO_TLS_CA_STORE: "mozilla,system" };
  await succeed([deno, ...args], { DENO_DIR, ...trusting }, project);
  const attached = kvConnect();
  const env = {
    DENO_DEPLOY: "true",
    KV_PATH: "",
    RATE_LIMIT: "",
    // Where `Deno.openKv()` goes when it is given no path.
    DENO_KV_DEFAULT_PATH: attached.url,
    DENO_KV_ACCESS_TOKEN: attached.token,
    DENO_DIR,
  };
  const command = [deno, "run", "-A", "--cached-only", flag("entrypoint")];
  const server = await serving(env, command, project);

  const player = server.player();
  const id = await withKv(
    attached,
    (kv) => winListed(player, storedIn(kv), "地雷💣"),
  );
  expect(await listedGames(player)).toEqual([id]);
  const daily = (await player.post("/daily")).location.split("/").at(-1);
  expect((await player.move(daily, "hint; odds")).status).toBe(200);
  const script = (await player.get("/")).find("script[src]");
  const game = ["", "/replay", "/board.mbf"].map((to) => `/games/${id}${to}`);
  const pages = ["/health", "/stats", "/help?lang=zh", "/settings"];
  for (const path of [script.getAttribute("src"), ...game, ...pages]) {
    expect((await player.get(path)).status, path).toBe(200);
  }
  expect(await server.stop("SIGINT")).toBe(0);

  // The site moves, and hands its player over.
  const MOVED_TO = "http://new.test";
  const old = await serving({ ...env, MOVED_TO }, command, project);
  const { app } = await testApp({ movedFrom: old.url });
  const there = newPlayer((url, init) => app.request(url, init, {}), MOVED_TO);
  const here = visiting(old, player);
  let address = "/";
  for (const tab of [here, there, here, there]) {
    address = (await tab.get(address)).location;
  }
  expect(there.cookies.get("player")).toBe(player.cookies.get("player"));
});
