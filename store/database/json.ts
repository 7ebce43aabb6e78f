import { Buffer } from "node:buffer";
import { deserialize, serialize } from "node:v8";
import { KvCounter } from "./backend.ts";

/** Deeper than any record of ours; past it, a value may be a cycle. */
const MAX_DEPTH = 32;

class NotPlainData extends Error {}

/**
 * Any key or value, as JSON. What JSON lacks is an object of one `$` tag.
 * V8's own encoding is the last resort, for records that we did not write: it
 * cannot be read by eye, nor always by an older runtime.
 */
export function toJson(value: unknown): unknown {
  if (value instanceof KvCounter) return { $u64: String(value.value) };
  try {
    return tagged(value, 0);
  } catch (error) {
    if (!(error instanceof NotPlainData)) throw error;
    return { $v8: serialize(value).toString("base64") };
  }
}

function tagged(value: unknown, depth: number): unknown {
  if (value === undefined) return { $undefined: "" };
  if (typeof value === "bigint") return { $bigint: String(value) };
  if (Object.is(value, -0)) return { $number: "-0" };
  if (typeof value === "number" && !Number.isFinite(value)) {
    return { $number: String(value) };
  }
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Uint8Array) {
    return { $bytes: Buffer.from(value).toString("base64") };
  }
  if (depth === MAX_DEPTH || !isPlain(value)) throw new NotPlainData();
  return mapValues(value, (each) => tagged(each, depth + 1));
}

function isPlain(value: object): boolean {
  const names = Object.keys(value);
  return Array.isArray(value)
    ? names.length === value.length && names.every((name, i) => name === `${i}`)
    : Object.getPrototypeOf(value) === Object.prototype &&
      !names.some((name) => name.startsWith("$"));
}

export function fromJson(json: unknown): unknown {
  if (typeof json !== "object" || json === null) return json;
  const [tag = "", text] = Object.entries(json)[0] ?? [];
  if (!tag.startsWith("$")) return mapValues(json, fromJson);
  switch (tag) {
    case "$undefined":
      return undefined;
    case "$number":
      return Number(text);
    case "$bigint":
      return BigInt(text);
    case "$u64":
      return new KvCounter(BigInt(text));
    case "$bytes":
      // A copy, or KV would store the whole pool that a Buffer is a view of.
      return new Uint8Array(Buffer.from(text, "base64"));
    case "$v8":
      return deserialize(Buffer.from(text, "base64"));
    default:
      throw new RangeError("A tag is unknown.");
  }
}

function mapValues(value: object, change: (each: unknown) => unknown): object {
  if (Array.isArray(value)) return value.map((each) => change(each));
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, change(each)]),
  );
}
