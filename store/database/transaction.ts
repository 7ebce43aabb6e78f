import {
  type Backend,
  type Check,
  type Entry,
  justAfter,
  type Key,
  type Range,
  Undecodable,
  type Write,
} from "./backend.ts";
import type { CachedRecord, RecordCache } from "./cache.ts";
import {
  type Codec,
  skipIfDamaged,
  skipIfUnreadable,
  UnreadableRecord,
  unwrap,
  unwrapIfReadable,
  wrap,
} from "./record.ts";
import { FailedAttempt, type TimeBudget, Unavailable } from "./timeouts.ts";

function nameOf(key: Key): string {
  return key.join("/");
}

/** The most that the self-hosted `denokv` takes in one commit. Deno itself takes 100. */
const MAX_CHECKS = 10;

/** A record changed after it was read. */
export class Conflict extends FailedAttempt {}

/** A decoded record with its key. */
export type Found<T> = { readonly key: Key; readonly value: T };

/** Runs work in a transaction, for a job that takes several. */
export type Transact = <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>;

/**
 * For a job that must finish whatever it meets, such as an erasure or a merge:
 * in its transactions `get` takes a damaged record for an absent one.
 */
export function ignoringDamage(transact: Transact): Transact {
  return (work) =>
    transact((tx) => {
      tx.ignoresDamage = true;
      return work(tx);
    });
}

type Connection = { backend: Backend; cache: RecordCache; budget: TimeBudget };

/** Reads, and writes that land together only if nothing read has changed. */
export class Transaction {
  #checks: Check[] = [];
  #writes: Write[] = [];
  /** The values that `get` has read, as `set` and `delete` have left them. */
  #known = new Map<string, unknown>();
  /** The checks of those that came from the cache. */
  #cachedChecks: Check[] = [];
  #fetched = new Map<string, Entry>();
  #toCache = new Map<string, Omit<CachedRecord, "versionstamp">>();

  /** About how much its new games and recordings take, for the daily allowance. */
  addedBytes = 0;

  /** See `ignoringDamage`. */
  ignoresDamage = false;

  /**
   * Work to run after the commit. It may be cut off, so nothing may depend on
   * it.
   */
  readonly afterCommit: ((transact: Transact) => Promise<void>)[] = [];

  /** The topics whose listeners are to hear of its commit. */
  #topics = new Set<string>();

  constructor(
    private connection: Connection,
    readonly now: number,
    private usesCache: boolean,
  ) {}

  get hasWrites(): boolean {
    return this.#writes.length > 0;
  }

  /** Whether it used a cached record. If that proves stale, it runs again. */
  get usedCache(): boolean {
    return this.#cachedChecks.length > 0;
  }

  /** A commit takes 10 checks at most, and each key that is read here is one. */
  async get<T>(key: Key, codec: Codec<T>): Promise<T | undefined> {
    const name = nameOf(key);
    if (!this.#known.has(name) && !this.#takeFromCache(key, name)) {
      await this.#load(key, codec).catch((error) => {
        if (!this.ignoresDamage) throw error;
        this.#known.set(name, skipIfDamaged(error));
      });
    }
    return this.#known.get(name) as T | undefined;
  }

  /** Whether a record is damaged. The commit does not check this. */
  isDamaged<T>(key: Key, codec: Codec<T>): Promise<boolean> {
    return this.peekOne(key, codec)
      .then(() => false, (error) => skipIfDamaged(error) ?? true);
  }

  /** Whether the key is stored, readable or not. The commit does not check this. */
  async has(key: Key): Promise<boolean> {
    const entry = await this.#entry(key).catch(skipIfDamaged);
    if (!entry) return true;
    const { value, versionstamp } = entry;
    return versionstamp !== null && !(Object(value).expiresAt <= this.now);
  }

  /** A record's versionstamp, even if the record is damaged. The commit checks it. */
  async versionOf(key: Key): Promise<string | null | undefined> {
    const entry = await this.#entry(key).catch(skipIfDamaged);
    if (entry) this.#checks.push({ key, versionstamp: entry.versionstamp });
    return entry?.versionstamp;
  }

  /** Makes one call for up to 10 keys that are about to be asked for. */
  async prefetch(keys: Key[]): Promise<void> {
    const wanted = keys.filter((key) => {
      const name = nameOf(key);
      return !this.#known.has(name) && !this.#takeFromCache(key, name);
    });
    if (wanted.length < 2) return;
    // One garbled record fails the whole call; `get` then finds out which.
    const entries = await this.#readKeys(wanted)
      .catch(skipIfDamaged);
    entries?.forEach((entry) => this.#fetched.set(nameOf(entry.key), entry));
  }

  /** Reads up to 10 keys at once, without checking them at the commit. */
  async peek<T>(keys: Key[], codec: Codec<T>): Promise<T[]> {
    if (keys.length === 0) return [];
    const entries = await this.#readKeys(keys);
    return entries
      .map((entry) => unwrap(entry, codec, this.now))
      .filter((value) => value !== undefined);
  }

  /** Reads one key, without checking it at the commit. */
  async peekOne<T>(key: Key, codec: Codec<T>): Promise<T | undefined> {
    return (await this.peek([key], codec))[0];
  }

  /**
   * Like `peek`, but for any number of keys, and unreadable records are left
   * out. Each key is a call of its own, since one garbled record fails a whole call.
   */
  async peekReadable<T>(keys: Key[], codec: Codec<T>): Promise<T[]> {
    const values = await Promise.all(
      keys.map((key) => this.peekOne(key, codec).catch(skipIfUnreadable)),
    );
    return values.filter((value) => value !== undefined);
  }

  /** The records under a prefix, without the unreadable ones. The commit does not check them. */
  async listReadable<T>(prefix: Key, codec: Codec<T>): Promise<Found<T>[]> {
    return (await this.entries({ prefix })).flatMap((entry) => {
      const value = unwrapIfReadable(entry, codec, this.now);
      return value === undefined ? [] : [{ key: entry.key, value }];
    });
  }

  /** Reads a range in key order, without checking it at the commit. */
  async list<T>(
    range: Range,
    codec: Codec<T>,
    limit?: number,
  ): Promise<T[]> {
    const values: T[] = [];
    for await (const { value } of this.scan(range, codec, limit)) {
      if (values.push(value) === limit) break;
    }
    return values;
  }

  /** Goes through a range, `batch` keys a call, and passes over the expired. */
  async *scan<T>(
    range: Range,
    codec: Codec<T>,
    batch?: number,
  ): AsyncGenerator<Found<T>> {
    for (;;) {
      const entries = await this.entries(range, batch);
      for (const entry of entries) {
        const value = unwrap(entry, codec, this.now);
        if (value !== undefined) yield { key: entry.key, value };
      }
      if (entries.length !== batch) return;
      const start = justAfter(entries[batch - 1].key);
      range = "end" in range
        ? { start, end: range.end }
        : { prefix: range.prefix, start };
    }
  }

  /** A range as it is stored, readable or not. */
  entries(
    range: Range,
    limit?: number,
  ): Promise<Entry[]> {
    return this.#read(
      "prefix" in range ? range.prefix : range.start,
      (backend) => backend.readRange(range, limit),
    );
  }

  set<T>(key: Key, codec: Codec<T>, value: T, expiresAt?: number): void {
    const expireInMs = expiresAt &&
      Math.max(1, Math.ceil(expiresAt - this.now));
    const [name, weight] = [nameOf(key), codec.cachedBytes?.(value)];
    const envelope = wrap(value, codec, expiresAt);
    this.#writes.push({ kind: "set", key, value: envelope, expireInMs });
    this.#known.set(name, value);
    if (weight) this.#toCache.set(name, { value, expiresAt, weight });
  }

  delete(key: Key): void {
    const name = nameOf(key);
    this.#writes.push({ kind: "delete", key });
    this.#known.set(name, undefined);
    this.#toCache.delete(name);
    this.connection.cache.delete(name);
  }

  /** Tells the topic's listeners of the commit. That costs a write, so call it only if somebody may be watching. */
  announce(topic: string): void {
    this.#topics.add(topic);
  }

  /** Forgets the writes so far. */
  discard(): void {
    this.#writes = [];
    this.#topics.clear();
    this.afterCommit.length = 0;
  }

  /**
   * Runs `work` and commits. If a cached record was stale, it throws `Conflict`
   * instead.
   */
  async run<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    let result: T;
    try {
      result = await work(this);
    } catch (error) {
      if (!(error instanceof Unavailable)) await this.#confirmCached();
      throw error;
    }
    await (this.hasWrites ? this.#commit() : this.#confirmCached());
    return result;
  }

  async #load<T>(key: Key, codec: Codec<T>): Promise<void> {
    const entry = await this.#entry(key);
    const { versionstamp } = entry;
    this.#checks.push({ key, versionstamp });
    const value = unwrap(entry, codec, this.now);
    this.#known.set(nameOf(key), value);
    if (codec.cachedBytesOnRead) {
      const weight = codec.cachedBytesOnRead;
      this.connection.cache.set(nameOf(key), { versionstamp, value, weight });
    }
  }

  #takeFromCache(key: Key, name: string): boolean {
    const cached = this.usesCache && this.connection.cache.get(name);
    if (!cached || (cached.expiresAt ?? Infinity) <= this.now) return false;
    this.#cachedChecks.push({ key, versionstamp: cached.versionstamp });
    this.#known.set(name, cached.value);
    return true;
  }

  async #confirmCached(): Promise<void> {
    const keys = this.#cachedChecks.map(({ key }) => key);
    if (keys.length === 0) return;
    const entries = await this.#readKeys(keys);
    const isFresh = this.#cachedChecks
      .every(({ versionstamp }, i) => entries[i].versionstamp === versionstamp);
    if (!isFresh) this.#fail();
  }

  #fail(): never {
    for (const { key } of this.#cachedChecks) {
      this.connection.cache.delete(nameOf(key));
    }
    throw new Conflict("A record changed meanwhile.");
  }

  async #commit(): Promise<void> {
    const { backend, budget, cache } = this.connection;
    const checks = [...this.#cachedChecks, ...this.#checks];
    // Refused on every database, so that any test that takes such a path fails.
    if (checks.length > MAX_CHECKS) {
      const kinds = checks.map(({ key }) => key[0]).join(", ");
      throw new RangeError(`A commit has ${checks.length} checks: ${kinds}.`);
    }
    const result = await budget.call(() =>
      backend.commit(checks, this.#writes, [...this.#topics])
    );
    if (!result.ok) this.#fail();
    for (const [name, cached] of this.#toCache) {
      cache.set(name, { versionstamp: result.versionstamp, ...cached });
    }
  }

  async #entry(key: Key): Promise<Entry> {
    return this.#fetched.get(nameOf(key)) ??
      (await this.#readKeys([key]))[0];
  }

  #readKeys(keys: Key[]): Promise<Entry[]> {
    return this.#read(keys[0], (backend) => backend.read(keys));
  }

  async #read<T>(
    key: Key,
    start: (backend: Backend) => Promise<T>,
  ): Promise<T> {
    try {
      return await this.connection.budget.call(() =>
        start(this.connection.backend)
      );
    } catch (error) {
      const isGarbled = error instanceof FailedAttempt &&
        error.cause instanceof Undecodable;
      if (!isGarbled) throw error;
      this.connection.cache.delete(nameOf(key));
      throw new UnreadableRecord("damaged", key);
    }
  }
}
