// Work on all the keys under a prefix, which may be more than one transaction can take.
import { z } from "zod";
import { type Entry, justAfter, type Key, type Range } from "./backend.ts";
import { type Codec, plain, skipIfDamaged, unwrap } from "./record.ts";
import { type Found, type Transact, type Transaction } from "./transaction.ts";

const DELETES_AT_ONCE = 500;

/** Every entry under a prefix, readable or not, in batches of `size`. */
export async function* batchesUnder(
  transact: Transact,
  prefix: Key,
  size: number,
): AsyncGenerator<Entry[]> {
  let range: Range = { prefix };
  for (;;) {
    const entries = await transact((tx) => tx.entries(range, size));
    if (entries.length > 0) yield entries;
    if (entries.length < size) return;
    range = { prefix, start: justAfter(entries[size - 1].key) };
  }
}

/** The ids that the keys under a prefix end in, in batches of `size`. */
export async function* idsUnder(
  transact: Transact,
  prefix: Key,
  size: number,
): AsyncGenerator<string[]> {
  for await (const entries of batchesUnder(transact, prefix, size)) {
    yield entries.map(({ key }) => idOfKey(key));
  }
}

/** Every readable record of a kind. */
export async function* allRecords<T>(
  transact: Transact,
  kind: string,
  codec: Codec<T>,
): AsyncGenerator<Found<T>> {
  for await (const entries of batchesUnder(transact, [kind], 500)) {
    const now = await transact((tx) => Promise.resolve(tx.now));
    for (const entry of entries) {
      try {
        const value = unwrap(entry, codec, now);
        if (value !== undefined) yield { key: entry.key, value };
      } catch (error) {
        skipIfDamaged(error);
      }
    }
  }
}

export function deleteKeys(
  transact: Transact,
  keys: Key[],
): Promise<void> {
  return transact((tx) =>
    Promise.resolve(keys.forEach((key) => tx.delete(key)))
  );
}

export async function deleteUnder(
  transact: Transact,
  prefix: Key,
): Promise<void> {
  for await (const entries of batchesUnder(transact, prefix, DELETES_AT_ONCE)) {
    await deleteKeys(transact, entries.map(({ key }) => key));
  }
}

/**
 * The ids in the newest keys under a prefix. The keys must all have the same
 * lifetime, since they are sorted by expiry.
 */
export async function newestIdsUnder(
  tx: Transaction,
  prefix: Key,
  limit: number,
): Promise<string[]> {
  const expiryOf = ({ value }: Entry): number =>
    Number(Object(value).expiresAt) || 0;
  return (await tx.entries({ prefix }))
    .sort((a, b) => expiryOf(b) - expiryOf(a))
    .slice(0, limit)
    .map(({ key }) => idOfKey(key));
}

/** For an index entry, whose value is the id that its key ends in. */
export const idCodec: Codec<string> = {
  ...plain(z.string()),
  fromKey: idOfKey,
};

/** The id that a key ends in. */
export function idOfKey(key: Key): string {
  return String(key.at(-1));
}
