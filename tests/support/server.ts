import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { newPlayer } from "./player.ts";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Variables that keep a child process off the user's own data and port. */
export function isolated(env) {
  return {
    ...Deno.env.toObject(),
    NO_COLOR: "1",
    HOST: "127.0.0.1",
    PORT: "0",
    KV_PATH: ":memory:",
    ...env,
  };
}

let starts = 0;

/** A file's deals must not depend on the files that its worker ran before. */
export function resetSeeds() {
  starts = 0;
}

/** Each server of a test file has a seed of its own, so that no id comes twice. */
const seededMain = () => [
  Deno.execPath(),
  "run",
  "-A",
  `--seed=${++starts}`,
  "main.ts",
];

/**
 * Starts main.ts, or another command that serves, as a process: on a free
 * loopback port unless `env` says.
 */
export async function startServer(
  env = {},
  [program, ...args] = seededMain(),
  cwd = ROOT,
) {
  const child = spawn(program, args, {
    cwd,
    env: isolated({ RATE_LIMIT: "off", ...env }),
  });
  const exited = once(child, "exit");
  let isRunning = true;
  child.on("exit", () => isRunning = false);
  let output = "";
  const url = await new Promise((resolve, reject) => {
    const hear = (chunk) => {
      output += chunk;
      const address = output.match(/^Minesweeper is at (\S+?)\/?\nIts .*\n/m);
      if (address) resolve(address[1]);
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    exited.then(() => reject(new Error(`The server stopped: ${output}`)));
  });
  return {
    url,
    pid: child.pid,
    output: () => output,
    player: (headers) => newPlayer(fetch, url, headers),
    /** Gives the exit code. */
    async stop(signal = "SIGKILL") {
      // After `child.kill`, Deno reports that signal in place of the code.
      try {
        if (isRunning) Deno.kill(child.pid, signal);
      } catch (error) {
        if (!(error instanceof Deno.errors.NotFound)) throw error;
      }
      return (await exited)[0];
    },
  };
}
