// Takes in a post's body, within limits of size, time and number.
import { Buffer } from "node:buffer";
import type { Ctx } from "./context.ts";
import { clientOf } from "./limits.ts";
import { Line, type Sizes } from "./line.ts";
import { malformed, Refused } from "./refusals.ts";

/** Room for 200 moves typed in full-width letters. Anything more is an upload. */
export const MAX_FORM_BYTES = 32 * 1024;
const MAX_FIELDS = 100;

/** How long a body may send nothing, and how long an upload may take in all. */
const STALL_MS = 10_000;
const UPLOAD_MS = 60_000;

const UPLOADS: Sizes = {
  places: 6,
  placesPerAddress: 2,
  all: 256,
  perAddress: 64,
  perPlayer: 2,
  newPerAddress: 2,
  waitMs: 8000,
};

export function uploadLine(): Line {
  return new Line(UPLOADS);
}

/** Takes in a post's body, for the validator. False if it is over `maxBytes`. */
export async function receive(c: Ctx, maxBytes: number): Promise<boolean> {
  const length = c.req.header("Transfer-Encoding")
    ? NaN
    : Number(c.req.header("Content-Length"));
  if (length > maxBytes) return false;
  // Merely asking for a request's stream is slow, and the length is enough.
  if (!(length <= MAX_FORM_BYTES)) {
    const body = await readStream(c, maxBytes);
    if (!body) return false;
    c.req.raw = new Request(c.req.raw, { body });
  }
  const bytes = Buffer.from(await arrival(c.req.arrayBuffer(), STALL_MS));
  if (hasTooManyFields(bytes, c.req.header("Content-Type") ?? "")) {
    throw new Refused(413, (w) => w.errors.tooManyFields(MAX_FIELDS));
  }
  return true;
}

async function readStream(
  c: Ctx,
  maxBytes: number,
): Promise<Buffer<ArrayBuffer> | undefined> {
  const reader = c.req.raw.body?.getReader();
  const until = performance.now() + UPLOAD_MS;
  const chunks: Uint8Array[] = [];
  let leave: (() => void) | undefined;
  try {
    for (let size = 0; reader;) {
      const leftMs = Math.min(STALL_MS, until - performance.now());
      const { value } = await arrival(reader.read(), leftMs);
      if (!value) break;
      size += value.length;
      if (size > maxBytes) return undefined;
      if (size > MAX_FORM_BYTES) {
        leave ??= await c.get("uploads").enter(clientOf(c), c.req.raw.signal);
      }
      chunks.push(value);
    }
    // An upload keeps its place until it has one in the slow lane. That line is
    // long, and so many whole bodies must not wait in memory.
    if (leave) await c.get("slowDown")();
    return Buffer.concat(chunks);
  } finally {
    leave?.();
  }
}

function arrival<T>(reading: Promise<T>, withinMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Refused(408, (w) => w.errors.stalled)),
      withinMs,
    );
    reading.then(resolve, () => reject(malformed()))
      .finally(() => clearTimeout(timer));
  });
}

/** Counts without parsing, which for 300,000 fields would take half a second. */
function hasTooManyFields(bytes: Buffer, type: string): boolean {
  const isMultipart = /^multipart/i.test(type);
  const separator = isMultipart ? `--${boundaryOf(type)}` : "&";
  // Boundaries stand around the fields as well as between them.
  const most = isMultipart ? MAX_FIELDS + 2 : MAX_FIELDS;
  return bytes.toString("latin1").split(separator, most + 1).length > most;
}

/** Of two boundaries, the parser might take another than the one that is counted. */
function boundaryOf(type: string): string {
  const [, given, another] = type.split(/boundary=/i);
  const boundary = given?.match(/^"?([^";\\\s]+)/)?.[1];
  if (!boundary || another !== undefined) throw malformed();
  return boundary;
}
