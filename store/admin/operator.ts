// The program behind `minesweeper backup`, `restore` and the rest.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Database } from "../database/database.ts";
import {
  describe,
  environment,
  locate,
  type Location,
} from "../database/location.ts";
import { openKv, OPERATOR_TIMEOUT_MS } from "../database/open.ts";
import {
  OperatorError,
  reasonOf,
  runProgram,
} from "../database/operator-error.ts";
import { backUp, checkBackup, isEmpty, restore } from "./backup.ts";
import { moderationFor } from "./moderate.ts";

const USAGE =
  "The commands are: backup <file>, restore <file> [--force], and, each with [--dry-run]: remove <game>, remove --name <name>, remove --player <game>, bar <game>, unbar <game>, clear <table>.";

async function withKv(
  location: Location,
  work: (kv: Deno.Kv) => Promise<string>,
): Promise<string> {
  const kv = await openKv(location);
  try {
    return await work(kv);
  } finally {
    kv.close();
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
  const where = describe(location);
  return withKv(existing(location), async (kv) => {
    if (await isEmpty(kv)) {
      throw new OperatorError(
        `There is nothing to back up in ${where}. Check KV_PATH.`,
      );
    }
    const saved = await backUp(kv, path, Date.now());
    return `Saved ${records(saved)} from ${where} to ${path}.`;
  });
}

async function restoreCommand(
  location: Location,
  path: string,
  force: boolean,
): Promise<string> {
  const where = describe(location);
  await checkBackup(path);
  return await withKv(location, async (kv) => {
    if (!force && !await isEmpty(kv)) {
      throw new OperatorError(
        `There is already data in ${where}. Restore to an empty database, or add --force to write over the records that both hold.`,
      );
    }
    const { restored, expired } = await restore(kv, path, Date.now);
    const rest = expired > 0
      ? ` Left out as expired: ${records(expired)}.`
      : "";
    return `Restored ${records(restored)} to ${where}.${rest}`;
  });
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
    return withKv(
      existing(storedLocation(command)),
      (kv) => moderate(new Database(kv, OPERATOR_TIMEOUT_MS), Date.now()),
    );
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
  try {
    console.log(await runCommand(Deno.args));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Could not ${Deno.args.join(" ")}: ${reasonOf(error)}.`,
    );
  }
});
