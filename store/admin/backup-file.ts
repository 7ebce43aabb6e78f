import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { Key } from "../database/backend.ts";
import { fromJson, toJson } from "../database/json.ts";
import { OperatorError } from "../database/operator-error.ts";

/** The version of the file's own layout. The records in it carry theirs. */
const VERSION = 1;
/** Far above the 64 KiB of a value, however it is encoded. */
const MAX_LINE_LENGTH = 4 * 1024 * 1024;

export type BackupEntry = { readonly key: Key; readonly value: unknown };

/** An entry with the length of its line. */
export type ReadEntry = BackupEntry & { readonly length: number };

/** The text of a backup: a header, a line a record, and a closing line. */
export async function* backupText(
  pages: AsyncIterable<BackupEntry[]>,
  now: number,
): AsyncGenerator<string> {
  const hash = createHash("sha256");
  let records = 0;
  const takenAt = new Date(now).toISOString();
  yield line({ backup: "minesweeper", version: VERSION, takenAt });
  for await (const page of pages) {
    const text = page.map(recordLine).join("");
    hash.update(text);
    records += page.length;
    yield text;
  }
  yield line({ records, sha256: hash.digest("hex") });
}

export function recordLine({ key, value }: BackupEntry): string {
  return line({ key: toJson(key), value: toJson(value) });
}

function line(json: object): string {
  return JSON.stringify(json) + "\n";
}

/** Reads a backup. That the file is whole is known only after its last entry. */
export async function* readBackup(path: string): AsyncGenerator<ReadEntry> {
  const hash = createHash("sha256");
  let [number, isClosed] = [0, false];
  const foreign = new OperatorError(`${path} is not a Minesweeper backup.`);
  const damaged = (): OperatorError =>
    new OperatorError(`${path} is cut short or damaged, at line ${number}.`);

  for await (const text of linesOf(path)) {
    // An editor may have put a byte order mark before the header.
    const json = parsed(text.trimStart());
    if (++number === 1) {
      if (json.backup !== "minesweeper") throw foreign;
      if (json.version === VERSION) continue;
      throw new OperatorError(`${path} needs a newer release of Minesweeper.`);
    }
    if (isClosed) throw damaged();
    if ("sha256" in json) {
      isClosed = json.records === number - 2 &&
        json.sha256 === hash.digest("hex");
      if (isClosed) continue;
      throw new OperatorError(
        `${path} is damaged: it does not match its checksum.`,
      );
    }
    const entry = entryOf(json);
    if (!entry) throw damaged();
    hash.update(text + "\n");
    yield { ...entry, length: text.length };
  }
  if (!isClosed) throw number === 0 ? foreign : damaged();
}

function parsed(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function entryOf(json: Record<string, unknown>): BackupEntry | undefined {
  if (!Array.isArray(json.key) || !("value" in json)) return undefined;
  try {
    const key = fromJson(json.key) as Key;
    return { key, value: fromJson(json.value) };
  } catch {
    return undefined;
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = "";
  for await (const text of createReadStream(path, "utf8")) {
    const lines = `${rest}${text}`.split(/\r?\n/);
    rest = lines.pop() ?? "";
    yield* lines;
    // Some other kind of file, which is not to be read into memory whole.
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  if (rest) yield rest;
}
