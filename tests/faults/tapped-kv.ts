import { backendOf } from "../support/database.ts";

export { newKv as memoryKv } from "../support/new-kv.ts";

/** Every entry, with its versionstamp, so that any write shows. */
export function dump(kv, prefix = []) {
  return backendOf(kv).readRange({ prefix });
}

/**
 * A real database with the network in the test's hands. `taps.read` and `taps.commit`
 * are given the real call, to make, delay or drop; a commit comes with what it
 * holds. Both may be changed at any time.
 */
export function tapped(kv, taps = {}) {
  const backend = backendOf(kv);
  const read = (call) => taps.read ? taps.read(call) : call();
  return {
    read: (keys) => read(() => backend.read(keys)),
    readRange: (range, limit) => read(() => backend.readRange(range, limit)),
    listen: backend.listen,
    commit(checks, writes, topics) {
      const apply = () => backend.commit(checks, writes, topics);
      const only = (kind) => writes.filter((write) => write.kind === kind);
      const held = { check: checks, set: only("set"), delete: only("delete") };
      return taps.commit ? taps.commit(apply, held) : apply();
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

/** The next commit is applied, and its server never hears of that. Resolves then. */
export function dieAfterNextCommit(taps) {
  return new Promise((died) =>
    onNextCommit(
      taps,
      (commit) => commit().then(() => new Promise(() => died())),
    )
  );
}
