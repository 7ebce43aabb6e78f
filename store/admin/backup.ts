import { retryWhileLocked } from "../database/open.ts";
import { OperatorError } from "../database/operator-error.ts";
import {
  backupText,
  type Entry,
  readBackup,
  type ReadEntry,
} from "./backup-file.ts";

const PAGE_SIZE = 500;

/** A commit takes 1,000 writes, 80 KiB of keys, and 800 KiB in all. */
const WRITES_A_COMMIT = 500;
const WEIGHT_A_COMMIT = 80_000;

export async function isEmpty(kv: Deno.Kv): Promise<boolean> {
  const first = await retryWhileLocked(() =>
    kv.list({ prefix: [] }, { limit: 1 }).next()
  );
  return first.done === true;
}

/** Copies every record, readable or not, to a new file. Gives their number. */
export async function backUp(
  kv: Deno.Kv,
  path: string,
  now: number,
): Promise<number> {
  let records = 0;
  async function* pages(): AsyncGenerator<Entry[]> {
    let cursor: string | undefined;
    do {
      const page = await retryWhileLocked(() => pageAfter(kv, cursor));
      records += page.entries.length;
      yield page.entries;
      // At the end the cursor is empty, and would start the list again.
      cursor = page.cursor;
    } while (cursor);
  }

  const file = await createPrivately(path);
  try {
    for await (const text of backupText(pages(), now)) {
      let rest = new TextEncoder().encode(text);
      while (rest.length > 0) rest = rest.subarray(await file.write(rest));
    }
    await file.sync();
  } catch (error) {
    await Deno.remove(path);
    throw error;
  } finally {
    file.close();
  }
  return records;
}

async function pageAfter(
  kv: Deno.Kv,
  cursor?: string,
): Promise<{ entries: Entry[]; cursor?: string }> {
  const options = { cursor, limit: PAGE_SIZE, batchSize: PAGE_SIZE };
  const list = kv.list({ prefix: [] }, options);
  return { entries: await Array.fromAsync(list), cursor: list.cursor };
}

/** A backup holds the mines of running games, and the players' hashes. */
async function createPrivately(path: string): Promise<Deno.FsFile> {
  try {
    return await Deno.open(path, { write: true, createNew: true, mode: 0o600 });
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
    throw new OperatorError(`${path} already exists. Choose another name.`);
  }
}

/** Reads a backup to its end, and throws unless it is whole. */
export async function checkBackup(path: string): Promise<void> {
  for await (const _ of readBackup(path));
}

/** Writes a checked backup's records, each with the life that it has left. */
export async function restore(
  kv: Deno.Kv,
  path: string,
  now: () => number,
): Promise<{ restored: number; expired: number }> {
  const counts = { restored: 0, expired: 0 };
  for await (const batch of inBatches(readBackup(path))) {
    const writes = kv.atomic();
    for (const { key, value } of batch) {
      const { expiresAt } = Object(value);
      const expireIn = Number.isSafeInteger(expiresAt)
        ? expiresAt - now()
        : undefined;
      if (expireIn !== undefined && expireIn <= 0) {
        counts.expired++;
      } else {
        writes.set(key, value, { expireIn });
        counts.restored++;
      }
    }
    const { ok } = await retryWhileLocked(() => writes.commit());
    if (!ok) throw new Error("KV refused a commit");
  }
  return counts;
}

async function* inBatches(
  entries: AsyncIterable<ReadEntry>,
): AsyncGenerator<Entry[]> {
  let [batch, total]: [Entry[], number] = [[], 0];
  for await (const entry of entries) {
    // Upper bounds: of a key's bytes, and of a tenth of the record's.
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
