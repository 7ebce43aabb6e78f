// Keys as bytes that sort as Deno KV's do. Both use FoundationDB's tuples.
import { Buffer } from "node:buffer";
import { pack, range as rangeUnder, type TupleItem, unpack } from "fdb-tuple";
import type { Key, KeyPart, Range } from "../backend.ts";

export function packKey(key: Key): Buffer {
  return pack(key.map(toItem));
}

export function unpackKey(bytes: Buffer): Key {
  return unpack(bytes, true).map(fromItem);
}

/** The bytes that a range starts at, and those that it ends before. */
export function boundsOf(range: Range): [Buffer, Buffer] {
  if (!("prefix" in range)) return [packKey(range.start), packKey(range.end)];
  const { begin, end } = rangeUnder(range.prefix.map(toItem));
  if ("end" in range) return [begin, packKey(range.end)];
  return [range.start ? packKey(range.start) : begin, end];
}

// Left to itself, the library would sort whole numbers apart from fractions.
function toItem(part: KeyPart): TupleItem {
  if (typeof part === "number") return { type: "double", value: part };
  return part instanceof Uint8Array ? Buffer.from(part) : part;
}

function fromItem(item: TupleItem): KeyPart {
  if (item instanceof Uint8Array) return new Uint8Array(item);
  // Only a bigint is stored as an integer, and a small one is read as a number.
  if (typeof item === "number") return BigInt(item);
  return typeof item === "object" ? Object(item).value : item;
}
