import { onTestFinished } from "vitest";

export async function memoryKv() {
  const kv = await Deno.openKv(":memory:");
  onTestFinished(() => kv.close());
  return kv;
}

/** Every entry, with its versionstamp, so that any write shows. */
export function dump(kv, prefix = []) {
  return Array.fromAsync(kv.list({ prefix }));
}

/**
 * Real KV with the network in the test's hands. `taps.read` and `taps.commit`
 * are given the real call, to make, delay or drop; a commit comes with what it
 * holds. Both may be changed at any time.
 */
export function tapped(kv, taps = {}) {
  const read = (call) => taps.read ? taps.read(call) : call();
  return {
    get: (key) => read(() => kv.get(key)),
    getMany: (keys) => read(() => kv.getMany(keys)),
    async *list(...range) {
      yield* await read(() => Array.fromAsync(kv.list(...range)));
    },
    atomic() {
      const real = kv.atomic();
      const held = { check: [], set: [], delete: [] };
      const apply = () => real.commit();
      const operation = {
        commit: () => taps.commit ? taps.commit(apply, held) : apply(),
      };
      for (const name of Object.keys(held)) {
        operation[name] = (...given) => {
          held[name].push(...name === "check" ? given : [given]);
          real[name](...given);
          return operation;
        };
      }
      return operation;
    },
  };
}

/** Has `tap` take the next commit, and no other. */
export function onNextCommit(taps, tap) {
  taps.commit = (...given) => {
    taps.commit = undefined;
    return tap(...given);
  };
}
