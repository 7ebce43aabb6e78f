import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { isolated, ROOT, startServer } from "../support/server.ts";

export const DENO = Deno.execPath();

export function tempFolder() {
  const folder = Deno.realPathSync(Deno.makeTempDirSync());
  onTestFinished(() => Deno.remove(folder, { recursive: true }));
  return folder;
}

/** Runs a command to its end. It never reaches the user's own data or port. */
export async function run([program, ...args], env = {}, cwd = ROOT) {
  const child = spawn(program, args, {
    cwd,
    env: isolated(env),
  });
  onTestFinished(() => void child.kill());
  let [out, err] = ["", ""];
  child.stdout.on("data", (chunk) => out += chunk);
  child.stderr.on("data", (chunk) => err += chunk);
  const [code] = await once(child, "close");
  return { code, out, err };
}

export async function succeed(...what) {
  const { code, out, err } = await run(...what);
  expect(code, out + err).toBe(0);
  return out;
}

export const task = (...args) => [DENO, "task", "--quiet", ...args];

/** What a run gives that stops with one line and no stack. */
export const stopped = (words) => ({
  code: 1,
  out: "",
  err: expect.stringMatching(new RegExp(`^.*${words}.*\\n$`)),
});

/** A server that is stopped with the test, its launcher's child included. */
export async function serving(...what) {
  const server = await startServer(...what);
  onTestFinished(() => server.stop("SIGTERM"));
  return server;
}

/** Uses a database from this process. */
export async function withKv(place, work) {
  const kv = await place.open();
  try {
    return await work(kv);
  } finally {
    await kv.close();
  }
}

export function kvFile(path = join(tempFolder(), "game.kv")) {
  return { path, env: { KV_PATH: path }, open: () => Deno.openKv(path) };
}

export async function contents(kv) {
  const entries = await Array.fromAsync(kv.list({ prefix: [] }));
  return entries.map(({ key, value }) => ({ key, value }));
}

/** A copy of the working tree as a fresh clone has it, without the tests. */
export function projectCopy() {
  const folder = tempFolder();
  const { files } = JSON.parse(Deno.readTextFileSync(`${ROOT}package.json`));
  const code = files.filter((name) => !name.includes("*"));
  for (const name of [...code, "package.json", "minesweeper.mjs"]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  return folder;
}

export async function winPractice(server) {
  const player = server.player();
  const id = await player.start({
    board: ["*....", ...Array(4).fill(".....")],
  });
  await player.move(id, "open E5");
  return await player.get(`/games/${id}`);
}

/** Wins a dealt game and enters it in the hall of fame. */
export async function winListed(player, stored, name) {
  const id = await player.start();
  await player.move(id, "open E5");
  await player.move(id, `open ${(await stored.cells(id)).safe.join(" ")}`);
  await player.post(`/games/${id}/score`, { name });
  return id;
}

export async function listedGames(player, table = "beginner") {
  const page = await player.get(`/leaderboard?table=${table}`);
  return page.all("[data-rank]").map((row) => row.getAttribute("data-game"));
}

/** The first block of code in docs/deploying.md that holds these words. */
export function documentedBlock(words) {
  const page = Deno.readTextFileSync(`${ROOT}docs/deploying.md`);
  return [...page.matchAll(/^```\w*\n(.*?)^```/gms)]
    .map(([, code]) => code).find((code) => code.includes(words));
}

/** Makes root.crt and other.crt, and server.crt for localhost, signed by the first. Each has its .key. */
export async function makeCertificates(folder) {
  const newKey = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes";
  const make = (file, name, more = "") =>
    succeed(
      `openssl req -x509 ${newKey} -subj /CN=${name} -keyout ${file}.key -out ${file}.crt ${more}`
        .trim().split(" "),
      {},
      folder,
    );
  await make("root", "root");
  await make("other", "other");
  await make(
    "server",
    "localhost",
    "-CA root.crt -CAkey root.key -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
  );
}
