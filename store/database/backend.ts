// All that the game asks of a database. Above this, nothing knows which it is.

/** Keys sort part by part, and parts of different types in this order. */
export type KeyPart = Uint8Array | string | bigint | number | boolean;
export type Key = readonly KeyPart[];

/** The keys from `start` up to, but without, `end`. A prefix is not in its own range. */
export type Range =
  | { readonly prefix: Key; readonly start?: Key }
  | { readonly prefix: Key; readonly end: Key }
  | { readonly start: Key; readonly end: Key };

/** A versionstamp changes with each write of its key, and is null for an absent key. */
export type Check = { readonly key: Key; readonly versionstamp: string | null };

export type Entry = Check & { readonly value: unknown };

export type Write =
  | { readonly kind: "delete"; readonly key: Key }
  | {
    readonly kind: "set";
    readonly key: Key;
    readonly value: unknown;
    /** The earliest that the record may be deleted. Until it is, it can be read. */
    readonly expireInMs?: number;
  };

export type CommitResult =
  | { readonly ok: true; readonly versionstamp: string }
  | { readonly ok: false };

export type Backend = {
  /** Up to 10 keys as of one instant, with an entry for each, in the order asked. */
  read(keys: readonly Key[]): Promise<Entry[]>;
  /** The first `limit` entries of a range, or all of them, in key order. */
  readRange(range: Range, limit?: number): Promise<Entry[]>;
  /**
   * Makes all the writes if every check holds, and otherwise none. Of two
   * writes to one key, the later counts. Over a network it can throw, or even
   * fail its own checks, after it was applied. If it lands, it announces `topics`.
   */
  commit(
    checks: readonly Check[],
    writes: readonly Write[],
    topics?: readonly string[],
  ): Promise<CommitResult>;
  /**
   * Calls `listener` after a commit of any instance has announced the topic,
   * until the result is called. Several commits may make one call, and there
   * may be a call without any.
   */
  listen(topic: string, listener: () => void): () => void;
  close(): Promise<void>;
};

/** A stored value cannot be deserialized, so another try would not help. */
export class Undecodable extends Error {}

/** Deno KV's counter. The game stores none, but a backup keeps whatever it finds. */
export class KvCounter {
  constructor(readonly value: bigint) {}
}

/** The first key after this one: no key lies between the two. */
export function justAfter(key: Key): Key {
  return [...key, new Uint8Array()];
}
