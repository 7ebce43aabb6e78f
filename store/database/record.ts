import { z } from "zod";
import type { Entry, Key } from "./backend.ts";

/**
 * The wrapper of every stored value. KV never tells when a key expires, so
 * the date is kept here too, for readers and for backups.
 */
type Envelope = { format: number; expiresAt?: number; data: unknown };

export class UnreadableRecord extends Error {
  constructor(readonly why: "damaged" | "newer", key: Key) {
    // Only the kind of key: the rest may name a player.
    super(`A stored ${String(key[0])} record is ${why}.`);
  }
}

/**
 * For `catch`: treats a damaged record as absent. One from a later release
 * still throws.
 */
export function skipIfDamaged(error: unknown): undefined {
  if (error instanceof UnreadableRecord && error.why === "damaged") return;
  throw error;
}

/** For `catch`: treats a damaged record, or one from a later release, as absent. */
export function skipIfUnreadable(error: unknown): undefined {
  if (error instanceof UnreadableRecord) return undefined;
  throw error;
}

/** How one kind of value is written to a record and read back. */
export type Codec<T> = {
  /** The version that it writes. It reads this one and all before it. */
  readonly format: number;
  encode(value: T): unknown;
  /** Throws on anything that `encode` could not have written. */
  decode(data: unknown, format: number, key: Key): T;
  /** For an index entry: rebuilds a damaged value from its key. */
  fromKey?(key: Key): T;
  /** If present, a written value is cached. Gives its rough size in memory. */
  cachedBytes?(value: T): number;
  /** If present, a value that was read is cached too, even an absent one. */
  readonly cachedBytesOnRead?: number;
};

/** A record holds something that a later release added. Writing the record back would lose it. */
export class FromLaterRelease extends Error {}

/** The schema's objects must be strict, or a later release's fields are dropped unnoticed. */
function parseStored<T>(schema: z.ZodType<T>, data: unknown): T {
  const read = schema.safeParse(data);
  if (read.success) return read.data;
  throw read.error.issues.every(({ code }) => code === "unrecognized_keys")
    ? new FromLaterRelease()
    : read.error;
}

/** Stores a value as it is. */
export function plain<T>(schema: z.ZodType<T>, format = 1): Codec<T> {
  return {
    format,
    encode: (value) => value,
    decode: (data) => parseStored(schema, data),
  };
}

type Positional<T> = {
  toList(value: T): unknown[];
  fromList(list: unknown): T;
};

/**
 * Stores an object as the list of its values, where the names of its fields
 * would take too much room. The order of `shape` is then part of the format.
 * Absent values at the end are left out, so optional fields may be added there.
 */
export function positional<Shape extends z.ZodRawShape>(
  shape: Shape,
): Positional<z.infer<z.ZodObject<Shape>>> {
  const schema = z.object(shape);
  const names = Object.keys(shape);
  return {
    toList(value: Record<string, unknown>) {
      const last = names.findLastIndex((name) => value[name] !== undefined);
      return mapDense(names.slice(0, last + 1), (name) => value[name] ?? null);
    },
    fromList(list) {
      if (!Array.isArray(list)) throw new RangeError("A list is missing.");
      const value: Record<string, unknown> = {};
      names.forEach((name, i) => value[name] = list[i] ?? undefined);
      const parsed = parseStored(schema, value);
      if (list.length > names.length) throw new FromLaterRelease();
      return parsed;
    },
  };
}

/**
 * Like `map`, for a list that is to be stored. V8 writes an index beside each
 * item of a list that is frozen or that once had holes, as those from an
 * optimised `map` have. That would add an eighth to a game's record.
 */
export function mapDense<T, U>(
  items: readonly T[],
  change: (item: T) => U,
): U[] {
  const list: U[] = [];
  for (const item of items) list.push(change(item));
  return list;
}

export const count = z.int().nonnegative();
/** A time in ms, or a span of it, that a `Date` can hold with room to spare. */
export const ms = count.max(8e15);
/** KV throws on a key that is too long, so no record may lead to one. */
export const keyPart = z.string().max(64);
export const bytes = z.custom<Uint8Array>((v) => v instanceof Uint8Array);

export function wrap<T>(
  value: T,
  codec: Codec<T>,
  expiresAt?: number,
): Envelope {
  const [format, data] = [codec.format, codec.encode(value)];
  return expiresAt === undefined
    ? { format, data }
    : { format, expiresAt, data };
}

/** Reads an entry. One that is past its date is gone, whatever KV returns. */
export function unwrap<T>(
  { key, value, versionstamp }: Entry,
  codec: Codec<T>,
  now: number,
): T | undefined {
  if (versionstamp === null) return undefined;
  const { format, expiresAt, data } = Object(value);
  const isFormat = Number.isInteger(format) && format > 0;
  if (isFormat && format > codec.format) {
    throw new UnreadableRecord("newer", key);
  }
  // An expiry of null would compare as past, and the record be written over.
  const isDate = expiresAt === undefined ||
    (Number.isSafeInteger(expiresAt) && expiresAt > 0);
  if (!isFormat || !isDate) return rebuildFromKey(key, codec);
  if (expiresAt <= now) return undefined;
  try {
    return codec.decode(data, format, key);
  } catch (error) {
    if (error instanceof FromLaterRelease) {
      throw new UnreadableRecord("newer", key);
    }
    return rebuildFromKey(key, codec);
  }
}

/** Like `unwrap`, but a damaged record, or one from a later release, is absent. */
export function unwrapIfReadable<T>(
  entry: Entry,
  codec: Codec<T>,
  now: number,
): T | undefined {
  try {
    return unwrap(entry, codec, now);
  } catch (error) {
    return skipIfUnreadable(error);
  }
}

function rebuildFromKey<T>(key: Key, codec: Codec<T>): T {
  if (codec.fromKey) return codec.fromKey(key);
  throw new UnreadableRecord("damaged", key);
}
