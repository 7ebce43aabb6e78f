import process from "node:process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import {
  environment,
  locate,
  type Location,
  type Variables,
} from "../../store/database/location.ts";
import { endpointsOf, unopenable } from "../../store/database/open.ts";
import {
  OperatorError,
  reasonOf,
  runProgram,
} from "../../store/database/operator-error.ts";
import { certificateFilesOf } from "../../store/database/postgres/address.ts";

export type Config = {
  /** Absent on Deno Deploy, which chooses for itself. */
  readonly host?: string;
  readonly port: number;
  readonly location: Location;
  readonly publicOrigin?: string;
  readonly movedTo?: string;
  readonly movedFrom?: string;
  readonly rateLimit: boolean;
  readonly trustProxy: boolean;
  readonly onDeploy: boolean;
};

/** `--port` and `--host` win over the variables. */
export function readConfig(variable: Variables, args: string[]): Config {
  const flags = readFlags(args);
  const onDeploy = variable("DENO_DEPLOY") !== undefined;
  const host = flags.host ?? variable("HOST") ??
    (onDeploy ? undefined : "127.0.0.1");
  return {
    host: host === undefined ? undefined : readHost(host),
    port: readPort(flags.port ?? variable("PORT") ?? "8000"),
    location: locate(variable),
    ...readAddresses(variable),
    rateLimit: readSwitch(variable, "RATE_LIMIT") ?? true,
    trustProxy: readSwitch(variable, "TRUST_PROXY") ?? false,
    onDeploy,
  };
}

function readFlags(args: string[]): { port?: string; host?: string } {
  const text = { type: "string" } as const;
  try {
    return parseArgs({ args, options: { port: text, host: text } }).values;
  } catch (error) {
    const [reason] = reasonOf(error).split(". ");
    throw new OperatorError(`${reason}. The server takes --port and --host.`);
  }
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new OperatorError(
    `The port (PORT or --port) must be a number from 0 to 65535, not "${text}".`,
  );
}

function readHost(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, "$1");
  if (/^[\w.:-]+$/.test(host) && URL.canParse(`http://${inUrl(host)}`)) {
    return host;
  }
  throw new OperatorError(
    `The host (HOST or --host) must be a name or an IP address, not "${text}".`,
  );
}

/** A host as it stands before a port. */
export function inUrl(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}

function readAddresses(
  variable: Variables,
): Pick<Config, "publicOrigin" | "movedTo" | "movedFrom"> {
  const origins = ["PUBLIC_URL", "MOVED_TO", "MOVED_FROM"].map((name) =>
    readOrigin(variable, name)
  );
  const given = origins.filter((origin) => origin !== undefined);
  // Visitors would be sent round in a circle.
  if (new Set(given).size < given.length) {
    throw new OperatorError(
      "No two of PUBLIC_URL, MOVED_TO and MOVED_FROM may be the same address.",
    );
  }
  const [publicOrigin, movedTo, movedFrom] = origins;
  return { publicOrigin, movedTo, movedFrom };
}

function readOrigin(variable: Variables, name: string): string | undefined {
  const text = variable(name);
  if (text === undefined) return undefined;
  const url = URL.parse(text);
  // Every link starts at `/`, so the game cannot live under a path.
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) {
    return url.origin;
  }
  throw new OperatorError(
    `${name} must be an address without a path, such as https://mines.example.com.`,
  );
}

function readSwitch(variable: Variables, name: string): boolean | undefined {
  const text = variable(name);
  if (text === undefined) return undefined;
  if (text === "on" || text === "off") return text === "on";
  throw new OperatorError(`${name} must be on or off, not "${text}".`);
}

/** The values of Deno's `--allow-*` flags. */
type Needs = Record<"env" | "read" | "write" | "net", string[]>;

/** What the server needs with these arguments, or without any, the database alone. */
async function needsOf(serverArgs?: string[]): Promise<Needs> {
  const needs: Needs = { env: [], read: [], write: [], net: [] };
  const readAndList: Variables = (name) => {
    needs.env.push(name);
    return environment(name);
  };
  if (serverArgs) {
    const { host = "0.0.0.0", port } = readConfig(readAndList, serverArgs);
    needs.net.push(`${inUrl(host)}:${port}`);
    // No module imports htmx, so this is what makes Deno download it.
    await import("htmx.org/package.json", { with: { type: "json" } });
    const assets = ["../../static/", "htmx.org/dist/htmx.esm.min.js"];
    needs.read.push(
      ...assets.map((a) => fileURLToPath(import.meta.resolve(a))),
    );
  }
  const location = locate(readAndList);
  if (location.kind === "file") {
    needs.read.push(location.folder ?? location.path);
    needs.write.push(location.folder ?? location.path);
  } else if (location.kind === "remote") {
    const endpoints = await endpointsOf(location).catch((error) => {
      throw unopenable(location, error);
    });
    for (const url of [new URL(location.url), ...endpoints]) {
      const port = url.port || (url.protocol === "https:" ? 443 : 80);
      needs.net.push(`${url.hostname}:${port}`);
    }
  } else if (location.kind === "postgres") {
    needs.net.push(new URL(location.url).host);
    needs.read.push(...certificateFilesOf(location.url));
    // The driver looks for PGPASSWORD and its like.
    needs.env.push("PG*");
  }
  return needs;
}

// minesweeper.mjs runs this file first, to learn which permissions to give.
if (import.meta.main) {
  await runProgram(async () => {
    const [command, ...args] = process.argv.slice(2);
    const needs = await needsOf(command === "serve" ? args : undefined);
    console.log(JSON.stringify(needs));
  });
}
