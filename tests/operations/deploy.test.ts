import { join } from "node:path";
import process from "node:process";
import { expect, onTestFinished, test } from "vitest";
import { startKvConnect } from "../support/kv-connect.ts";
import { storedIn } from "../support/stored.ts";
import {
  DENO,
  listedGames,
  projectCopy,
  serving,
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

test("under Deno 2.5, started as Deploy does, the game plays", {
  timeout: 300_000,
}, async () => {
  const [deno, project] = [await oldDeno(), projectCopy()];
  expect(await succeed([deno, "--version"])).toContain(`deno ${VERSION}`);
  await succeed([DENO, "install", "--frozen"], {}, project);
  const { deploy } = JSON.parse(Deno.readTextFileSync(`${project}/deno.json`));
  const attached = startKvConnect();
  onTestFinished(() => attached.stop());
  const env = {
    DENO_DEPLOY: "true",
    KV_PATH: "",
    RATE_LIMIT: "",
    // Where `Deno.openKv()` goes when it is given no path.
    DENO_KV_DEFAULT_PATH: attached.url,
    DENO_KV_ACCESS_TOKEN: attached.token,
    DENO_DIR: tempFolder(),
  };
  const command = [deno, "run", "-A", deploy.runtime.entrypoint];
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
});
