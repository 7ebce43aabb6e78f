#!/usr/bin/env node
// @ts-check
// The installed command. It runs on Node, and starts Deno with no more
// permissions than this very run needs.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const OPERATOR_COMMANDS = "status backup restore remove bar unbar clear".split(
  " ",
);

const HELP = `Minesweeper, played in a browser, with every rule on the server.

Usage:
  minesweeper [--port <port>] [--host <host>]   serve the game
  minesweeper status                            count players, games and data
  minesweeper backup <file>                     save all data to a new file
  minesweeper restore <file> [--force]          fill an empty database from one;
                                                --force writes into any database
  minesweeper remove <game>                     take a row out of the hall of
                                                fame, by its game's id or address
  minesweeper remove --name <name>              take out a name, wherever it is
  minesweeper remove --player <game>            take out all of a game's player
  minesweeper bar <game>                        the same, and keep them out
  minesweeper unbar <game>                      let them in again
  minesweeper clear <table>                     empty a table
                                                --dry-run only tells what one of
                                                these six would do
  minesweeper --help | --version

Variables:
  PORT                   8000; 0 picks a free one
  HOST                   127.0.0.1; 0.0.0.0 lets other machines in
  KV_PATH                a file, :memory:, a postgres:// URL or a KV Connect URL;
                         by default a file in your data folder
  DENO_KV_ACCESS_TOKEN   the token for a KV Connect URL
  PUBLIC_URL             the address that players see, behind a proxy
  TRUST_PROXY            off; on reads the player's address from X-Forwarded-For
  RATE_LIMIT             on; off for load tests
  MOVED_TO               on a site that has moved, its new address
  MOVED_FROM             on the new site, the old address`;

const ROOT = dirname(fileURLToPath(import.meta.url));

const RUN = [
  "run",
  "--quiet",
  "--no-prompt",
  // Without its own configuration, Deno refuses TypeScript under node_modules.
  `--config=${join(ROOT, "deno.json")}`,
  "--node-modules-dir=none",
  "--frozen",
  // Otherwise the first run downloads the test tools too.
  "--unstable-npm-lazy-caching",
];

const env = {
  ...process.env,
  DENO_NO_PACKAGE_JSON: "1",
  DENO_NO_UPDATE_CHECK: "1",
};

/**
 * The binary itself: the npm package's own launcher passes no signals on.
 * @returns {string}
 */
function findDeno() {
  const { platform, arch } = process;
  const target = `${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
  try {
    const npmDeno = createRequire(import.meta.url).resolve("deno/package.json");
    const binaries = createRequire(npmDeno)
      .resolve(`@deno/${target}/package.json`);
    const name = platform === "win32" ? "deno.exe" : "deno";
    const path = join(dirname(binaries), name);
    return existsSync(path) ? path : "deno";
  } catch {
    return "deno";
  }
}

/**
 * Asks the code that reads the configuration, so that the two cannot disagree.
 * @param {string} deno
 * @param {string[]} args
 * @returns {Record<string, string[]>} The values of each `--allow-*` flag.
 */
function askNeeds(deno, args) {
  const isRemote = /^https?:/i.test(process.env.KV_PATH ?? "");
  const allowed = isRemote ? ["--allow-env", "--allow-net"] : ["--allow-env"];
  const { error, status, stdout } = spawnSync(
    deno,
    [...RUN, ...allowed, join(ROOT, "routes/server/config.ts"), ...args],
    { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] },
  );
  if (error) console.error("Deno cannot be started: install it from deno.com.");
  if (status !== 0) process.exit(status ?? 1);
  return JSON.parse(stdout);
}

/**
 * @param {Record<string, string[]>} needs
 * @returns {string[]}
 */
function flagsFor(needs) {
  return Object.entries(needs)
    // A flag without a list would allow everything.
    .filter(([, values]) => values.length > 0)
    .map(([name, values]) =>
      `--allow-${name}=${[...new Set(values.map(withoutComma))].join(",")}`
    );
}

/**
 * Deno's flags cannot spell a comma, so the nearest folder above stands in.
 * @param {string} path
 * @returns {string}
 */
function withoutComma(path) {
  return path.includes(",") ? withoutComma(dirname(path)) : path;
}

/**
 * @param {string[]} args
 * @returns {void}
 */
function launch(args) {
  const [command, ...rest] = args;
  const serves = !OPERATOR_COMMANDS.includes(command);
  const deno = findDeno();
  const needs = askNeeds(deno, serves ? ["serve", ...args] : [command]);
  const file = rest.find((arg) => !arg.startsWith("-"));
  if (file && command === "backup") needs.write.push(resolve(file));
  if (file && command === "restore") needs.read.push(resolve(file));

  const program = join(ROOT, serves ? "main.ts" : "store/admin/operator.ts");
  const child = spawn(deno, [...RUN, ...flagsFor(needs), program, ...args], {
    env,
    stdio: "inherit",
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => {
      // There `kill` gives no grace, and the console signals the child itself.
      if (process.platform !== "win32") child.kill(signal);
    });
  }
  child.on("exit", (code, signal) => {
    process.exit(signal ? 128 + constants.signals[signal] : code);
  });
}

const args = process.argv.slice(2);
if (args.includes("--help") || args.includes("-h")) {
  console.log(HELP);
} else if (args.includes("--version")) {
  const manifest = readFileSync(join(ROOT, "package.json"), "utf8");
  console.log(JSON.parse(manifest).version);
} else {
  launch(args);
}
