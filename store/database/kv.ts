// Deno KV as a backend: a file, memory, KV Connect, or what Deno Deploy attaches.
import {
  type Backend,
  Counter,
  type Entry,
  type Key,
  Undecodable,
} from "./backend.ts";
import { reasonOf } from "./operator-error.ts";

const MAX_BATCH = 500;

/** Opens a path, a URL or `:memory:`, or with none of them the attached database. */
export async function openKv(place?: string): Promise<Backend> {
  return kvBackend(await Deno.openKv(place));
}

export function kvBackend(kv: Deno.Kv): Backend {
  return {
    read: (keys) => decoded(kv.getMany([...keys])),
    readRange(range, limit) {
      const batchSize = Math.min(limit ?? MAX_BATCH, MAX_BATCH);
      return decoded(Array.fromAsync(kv.list(range, { limit, batchSize })));
    },
    commit(checks, writes) {
      const operation = kv.atomic().check(...checks);
      for (const write of writes) {
        if (write.kind === "delete") {
          operation.delete(write.key);
        } else {
          const { key, value, expireInMs: expireIn } = write;
          const stored = value instanceof Counter
            ? new Deno.KvU64(value.value)
            : value;
          operation.set(key, stored, { expireIn });
        }
      }
      return operation.commit();
    },
    close: () => Promise.resolve(kv.close()),
  };
}

async function decoded(
  reading: Promise<Deno.KvEntryMaybe<unknown>[]>,
): Promise<Entry[]> {
  try {
    return (await reading).map(({ key, value, versionstamp }) => ({
      key: key as Key,
      value: value instanceof Deno.KvU64 ? new Counter(value.value) : value,
      versionstamp,
    }));
  } catch (error) {
    const reason = reasonOf(error);
    throw reason.includes("could not deserialize")
      ? new Undecodable(reason)
      : error;
  }
}
