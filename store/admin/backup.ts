import { type FileHandle, open, rm } from "node:fs/promises";
import {
  type Backend,
  type Entry,
  justAfter,
  type Key,
  type Write,
} from "../database/backend.ts";
import { retryWhileLocked } from "../database/open.ts";
import { isAlreadyThere, OperatorError } from "../database/operator-error.ts";
import {
  type BackupEntry,
  backupText,
  readBackup,
  type ReadEntry,
} from "./backup-file.ts";

const PAGE_SIZE = 500;

/** A commit to KV takes 1,000 writes, 80 KiB of keys, and 800 KiB in all. */
const WRITES_A_COMMIT = 500;
const WEIGHT_A_COMMIT = 80_000;

export async function isEmpty(backend: Backend): Promise<boolean> {
  const first = await retryWhileLocked(() =>
    backend.readRange({ prefix: [] }, 1)
  );
  return first.length === 0;
}

/** Every record, readable or not, in key order and some at a time. */
export async function* allPages(
  backend: Backend,
): AsyncGenerator<Entry[]> {
  let start: Key | undefined;
  for (;;) {
    const page = await retryWhileLocked(() =>
      backend.readRange({ prefix: [], ...start && { start } }, PAGE_SIZE)
    );
    yield page;
    if (page.length < PAGE_SIZE) return;
    start = justAfter(page[PAGE_SIZE - 1].key);
  }
}

/** Copies every record to a new file. Gives their number. */
export async function backUp(
  backend: Backend,
  path: string,
  now: number,
): Promise<number> {
  let records = 0;
  async function* counted(): AsyncGenerator<BackupEntry[]> {
    for await (const page of allPages(backend)) {
      records += page.length;
      yield page;
    }
  }

  const file = await createPrivately(path);
  try {
    for await (const text of backupText(counted(), now)) {
      await file.writeFile(text);
    }
    await file.sync();
  } catch (error) {
    await rm(path);
    throw error;
  } finally {
    await file.close();
  }
  return records;
}

/** A backup holds the mines of running games, and the players' hashes. */
async function createPrivately(path: string): Promise<FileHandle> {
  try {
    return await open(path, "wx", 0o600);
  } catch (error) {
    if (!isAlreadyThere(error)) throw error;
    throw new OperatorError(`${path} already exists. Choose another name.`);
  }
}

/** Reads a backup to its end, and throws unless it is whole. */
export async function checkBackup(path: string): Promise<void> {
  for await (const _ of readBackup(path));
}

/** Writes a checked backup's records, each with the life that it has left. */
export async function restore(
  backend: Backend,
  path: string,
  now: () => number,
): Promise<{ restored: number; expired: number }> {
  const counts = { restored: 0, expired: 0 };
  for await (const batch of inBatches(readBackup(path))) {
    const writes: Write[] = [];
    for (const { key, value } of batch) {
      const { expiresAt } = Object(value);
      const expireInMs = Number.isSafeInteger(expiresAt)
        ? expiresAt - now()
        : undefined;
      if (expireInMs !== undefined && expireInMs <= 0) {
        counts.expired++;
      } else {
        writes.push({ kind: "set", key, value, expireInMs });
        counts.restored++;
      }
    }
    const { ok } = await retryWhileLocked(() => backend.commit([], writes));
    if (!ok) throw new Error("the database refused a commit");
  }
  return counts;
}

async function* inBatches(
  entries: AsyncIterable<ReadEntry>,
): AsyncGenerator<BackupEntry[]> {
  let [batch, total]: [BackupEntry[], number] = [[], 0];
  for await (const entry of entries) {
    // One weight covers both limits: it is at least the key's bytes, and at least a
    // tenth of the record's.
    const keyBytes = 3 * String(entry.key).length + 9 * entry.key.length;
    const weight = Math.max(keyBytes, entry.length);
    const isFull = batch.length === WRITES_A_COMMIT ||
      total + weight > WEIGHT_A_COMMIT;
    if (isFull && batch.length > 0) {
      yield batch;
      [batch, total] = [[], 0];
    }
    batch.push(entry);
    total += weight;
  }
  if (batch.length > 0) yield batch;
}
