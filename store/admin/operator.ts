// The program behind `minesweeper backup`, `restore` and the rest.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import type { Backend } from "../database/backend.ts";
import { Database } from "../database/database.ts";
import {
  describeLocation,
  environment,
  locate,
  type Location,
} from "../database/location.ts";
import { openBackend, OPERATOR_TIMEOUT_MS } from "../database/open.ts";
import {
  OperatorError,
  reasonOf,
  runProgram,
} from "../database/operator-error.ts";
import { backUp, checkBackup, isEmpty, restore } from "./backup.ts";
import { moderationFor } from "./moderation-commands.ts";
import { statusReport } from "./status.ts";

const USAGE =
  "The commands are: status, backup <file>, restore <file> [--force], and, each with [--dry-run]: remove <game>, remove --name <name>, remove --player <game>, bar <game>, unbar <game>, clear <table>.";

async function withBackend(
  location: Location,
  work: (backend: Backend) => Promise<string>,
): Promise<string> {
  const backend = await openBackend(location);
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

/** Opening a mistyped path would make a new, empty database there. */
function existing(location: Location): Location {
  if (location.kind !== "file" || existsSync(location.path)) return location;
  throw new OperatorError(
    `There is no database at ${location.path}. Check KV_PATH.`,
  );
}

function backupCommand(location: Location, path: string): Promise<string> {
  const where = describeLocation(location);
  return withBackend(existing(location), async (backend) => {
    if (await isEmpty(backend)) {
      throw new OperatorError(
        `There is nothing to back up in ${where}. Check KV_PATH.`,
      );
    }
    const saved = await backUp(backend, path, Date.now());
    return `Saved ${records(saved)} from ${where} to ${path}.`;
  });
}

async function restoreCommand(
  location: Location,
  path: string,
  force: boolean,
): Promise<string> {
  const where = describeLocation(location);
  await checkBackup(path);
  return await withBackend(location, async (backend) => {
    if (!force && !await isEmpty(backend)) {
      throw new OperatorError(
        `There is already data in ${where}. Restore to an empty database, or add --force to write over the records that both hold.`,
      );
    }
    const { restored, expired } = await restore(backend, path, Date.now);
    const rest = expired > 0
      ? ` Left out as expired: ${records(expired)}.`
      : "";
    return `Restored ${records(restored)} to ${where}.${rest}`;
  });
}

async function statusCommand(location: Location): Promise<string> {
  const status = await withBackend(
    existing(location),
    (backend) => statusReport(backend, Date.now()),
  );
  return `The data is in ${describeLocation(location)}\n${status}`;
}

function records(count: number): string {
  return count === 1 ? "1 record" : `${count} records`;
}

function storedLocation(command: string): Location {
  const location = locate(environment);
  if (location.kind !== "memory") return location;
  throw new OperatorError(`KV_PATH must be a file or a URL for ${command}.`);
}

function runCommand([command, ...args]: string[]): Promise<string> {
  const moderate = moderationFor([command ?? "", ...args]);
  if (moderate) {
    return withBackend(
      existing(storedLocation(command)),
      (backend) =>
        moderate(new Database(backend, OPERATOR_TIMEOUT_MS), Date.now()),
    );
  }
  if (command === "status" && args.length === 0) {
    return statusCommand(storedLocation(command));
  }
  const force = command === "restore" && args.includes("--force");
  const [file, ...extra] = args.filter((arg) => !force || arg !== "--force");
  const isKnown = command === "backup" || command === "restore";
  if (!isKnown || !file || file.startsWith("-") || extra.length > 0) {
    throw new OperatorError(USAGE);
  }
  return command === "backup"
    ? backupCommand(storedLocation(command), resolve(file))
    : restoreCommand(storedLocation(command), resolve(file), force);
}

await runProgram(async () => {
  const args = process.argv.slice(2);
  try {
    console.log(await runCommand(args));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Could not ${args.join(" ")}: ${reasonOf(error)}.`,
    );
  }
});
