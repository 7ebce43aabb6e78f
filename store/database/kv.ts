// Deno KV as a backend: a file, memory, KV Connect, or what Deno Deploy attaches.
import {
  type Backend,
  type Check,
  type CommitResult,
  type Entry,
  type Key,
  KvCounter,
  type Range,
  Undecodable,
} from "./backend.ts";
import { isSignal, type Sharing, Signals } from "./kv-signals.ts";
import { reasonOf } from "./operator-error.ts";

const MAX_BATCH = 500;

/** Opens a path, a URL or `:memory:`, or with none of them the attached database. */
export async function openKv(
  sharedBy: Sharing["by"],
  place?: string,
): Promise<Backend> {
  return kvBackend(await Deno.openKv(place), sharedBy);
}

export function kvBackend(kv: Deno.Kv, sharedBy: Sharing["by"]): Backend {
  function list(range: Range, limit?: number): Promise<Entry[]> {
    const batchSize = Math.min(limit ?? MAX_BATCH, MAX_BATCH);
    return decoded(Array.fromAsync(kv.list(range, { limit, batchSize })));
  }
  const signals = new Signals({
    by: sharedBy,
    read: list,
    watch: (keys: Key[]) => kv.watch(keys) as ReadableStream<Check[]>,
  });
  return {
    read: (keys) => decoded(kv.getMany([...keys])),
    readRange: async (range, limit) =>
      (await list(range, limit)).filter(({ key }) => !isSignal(key)),
    async commit(checks, writes, topics = []): Promise<CommitResult> {
      const operation = kv.atomic().check(...checks);
      for (const write of [...writes, ...signals.writesFor(topics)]) {
        if (write.kind === "delete") {
          operation.delete(write.key);
        } else {
          const { key, value, expireInMs: expireIn } = write;
          const stored = value instanceof KvCounter
            ? new Deno.KvU64(value.value)
            : value;
          operation.set(key, stored, { expireIn });
        }
      }
      const result = await operation.commit();
      if (result.ok) signals.committed(topics, result.versionstamp);
      return result;
    },
    listen: (topic, listener) => signals.listen(topic, listener),
    close(): Promise<void> {
      signals.close();
      return Promise.resolve(kv.close());
    },
  };
}

async function decoded(
  reading: Promise<Deno.KvEntryMaybe<unknown>[]>,
): Promise<Entry[]> {
  try {
    return (await reading).map(({ key, value, versionstamp }) => ({
      key: key as Key,
      value: value instanceof Deno.KvU64 ? new KvCounter(value.value) : value,
      versionstamp,
    }));
  } catch (error) {
    const reason = reasonOf(error);
    throw reason.includes("could not deserialize")
      ? new Undecodable(reason)
      : error;
  }
}
