import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { kvConnect } from "../support/places.ts";
import { ROOT } from "../support/server.ts";
import {
  documentedBlock,
  kvFile,
  projectCopy,
  run,
  serving,
  stopped,
  succeed,
  tempFolder,
  winPractice,
} from "./support.ts";

// A first install downloads Deno.

/** Installs as a user would, and gives the command. */
async function install(source) {
  const prefix = tempFolder();
  const npm = ["npm", "install", "--global", "--prefer-offline", "--no-audit"];
  await succeed([...npm, "--prefix", prefix, source], {}, prefix);
  return join(prefix, "bin", "minesweeper");
}

/** Runs the commands of the manual's systemd unit, beside a backup that is too old. */
async function backUpAsEachNight(command, env, folder) {
  const stale = join(folder, "backup-stale.jsonl");
  Deno.writeTextFileSync(stale, "");
  Deno.utimeSync(stale, 0, 0);
  const PATH = `${dirname(command)}:${Deno.env.get("PATH")}`;
  const unit = documentedBlock("Type=oneshot").replace(/([$%])\1/g, "$1");
  for (const [, line] of unit.matchAll(/^ExecStart=(.*)/gm)) {
    await succeed(["sh", "-c", line], { ...env, PATH }, folder);
  }
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
  expect(names.filter((name) => name.endsWith(".jsonl")))
    .toEqual([expect.stringMatching(/^backup-[\d-]+\.jsonl$/)]);
}

test("installed from npm pack, every command works", async () => {
  const folder = tempFolder();
  const pack = ["npm", "pack", "--silent", "--pack-destination", folder];
  const command = await install(join(folder, (await succeed(pack)).trim()));
  const { version } = JSON.parse(Deno.readTextFileSync(`${ROOT}package.json`));
  expect(await succeed([command, "--version"])).toBe(`${version}\n`);
  expect(await succeed([command, "--help"])).toContain("--port");

  const env = { KV_PATH: "a b.kv", PORT: "bad", HOST: "bad host" };
  const flags = ["--port", "0", "--host", "127.0.0.1"];
  const server = await serving(env, [command, ...flags], folder);
  const page = await winPractice(server);
  expect(page.gameStatus()).toBe("won");
  const { port } = new URL(server.url);
  expect(await run([command, "--port", port])).toEqual(stopped("in use"));
  expect(await run([command, "bakup"])).toEqual(stopped("bakup"));

  const children = await succeed(["ps", "-A", "-ww", "-o", "ppid=,args="]);
  const deno = children.split("\n").find((p) => parseInt(p) === server.pid);
  const file = join(folder, "a b.kv");
  expect(deno).toContain(`--allow-write=${file} --allow-net=127.0.0.1:0 `);
  expect(deno).not.toMatch(/ -A | --allow-\w+ |--allow-(run|ffi|sys)/);

  expect(await succeed([command, "backup", "a, b"], env, folder))
    .toMatch(/^Saved \d+ records/);
  expect(await succeed([command, "status"], env, folder)).toMatch(
    /^Last day +1 game by 1 player$/m,
  );
  await backUpAsEachNight(command, env, folder);
  expect(await server.stop("SIGTERM")).toBe(0);
  await expect(fetch(server.url)).rejects.toThrow();

  const remote = kvConnect();
  expect(await succeed([command, "restore", "a, b"], remote.env, folder))
    .toMatch(/^Restored \d+ records/);
  expect(await run([command, "remove", "0".repeat(16)], remote.env))
    .toEqual(stopped("has no row"));
  expect(await run([command, "backup", "other"], kvFile().env, folder))
    .toEqual(stopped("no database"));
});

test("installed from a git URL, it serves the game", async () => {
  const project = projectCopy();
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=a@b.test"];
  for (const step of ["init", "add .", "commit --no-gpg-sign -m Sample"]) {
    await succeed([...git, ...step.split(" ")], {}, project);
  }
  const command = await install(`git+${pathToFileURL(project)}`);

  // With nothing cached, and with no data folder yet.
  const home = tempFolder();
  const DENO_DIR = join(home, "cache");
  const env = { KV_PATH: "", XDG_DATA_HOME: join(home, "new", "data") };
  const server = await serving({ ...env, DENO_DIR }, [command], home);
  expect((await winPractice(server)).gameStatus()).toBe("won");
  const data = join(env.XDG_DATA_HOME, "minesweeper", "minesweeper.kv");
  expect(existsSync(data)).toBe(true);
  expect(await server.stop("SIGINT")).toBe(0);
});
