// Reads a post's form, within limits on its size, its time and its fields.
import { Buffer } from "node:buffer";
import { type Ctx, perApp } from "./context.ts";
import { clientOf } from "./limits.ts";
import { malformed, Refused } from "./refusals.ts";
import { yieldToOthers } from "./slow-work.ts";
import { type QueueLimits, WorkQueue } from "./work-queue.ts";

/** Room for 200 moves typed in full-width letters. Anything more is an upload. */
export const MAX_FORM_BYTES = 32 * 1024;
const MAX_FIELDS = 100;

/** How long a body may send nothing, and how long an upload may take in all. */
const STALL_MS = 10_000;
const UPLOAD_MS = 60_000;

const UPLOADS: QueueLimits = {
  places: 6,
  placesPerAddress: 2,
  all: 256,
  perAddress: 64,
  perPlayer: 2,
  newPerAddress: 2,
  waitMs: 8000,
};

const uploadQueueOf = perApp(() => new WorkQueue(UPLOADS));

/** Reads a post's fields. Nothing, if its body is over `maxBytes`. */
export async function readForm(
  c: Ctx,
  maxBytes: number,
): Promise<FormData | undefined> {
  const length = c.req.header("Transfer-Encoding")
    ? NaN
    : Number(c.req.header("Content-Length"));
  if (length > maxBytes) return undefined;
  // Merely asking for a request's stream is slow, so a small body does without.
  if (!(length <= MAX_FORM_BYTES)) {
    const body = await readStream(c, maxBytes);
    if (!body) return undefined;
    c.req.raw = new Request(c.req.raw, { body });
  }
  const bytes = Buffer.from(await withinTime(c.req.arrayBuffer(), STALL_MS));
  const type = c.req.header("Content-Type") ?? "";
  if (hasTooManyFields(bytes, type)) {
    throw new Refused(413, (w) => w.errors.tooManyFields(MAX_FIELDS));
  }
  // Receiving an upload, parsing it and reading its file are each slow.
  const isUpload = bytes.length > MAX_FORM_BYTES;
  if (isUpload) await yieldToOthers(c);
  const form = await parseForm(bytes, type);
  if (isUpload) await yieldToOthers(c);
  return form;
}

function isMultipart(type: string): boolean {
  return /^multipart/i.test(type);
}

async function parseForm(
  bytes: Buffer<ArrayBuffer>,
  type: string,
): Promise<FormData> {
  // Of a list of types, the parser would take another than the one that was checked.
  if (type.replace(/"[^"]*"/g, "").includes(",")) throw malformed();
  if (!isMultipart(type)) {
    // Every move comes this way, which is much quicker than through a `Response`.
    const form = new FormData();
    for (const [name, value] of new URLSearchParams(bytes.toString())) {
      form.append(name, value);
    }
    return form;
  }
  const headers = { "Content-Type": type };
  return await new Response(bytes, { headers }).formData().catch(() => {
    throw malformed();
  });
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
      const { value } = await withinTime(reader.read(), leftMs);
      if (!value) break;
      size += value.length;
      if (size > maxBytes) return undefined;
      if (size > MAX_FORM_BYTES) {
        leave ??= await uploadQueueOf(c).enter(clientOf(c), c.req.raw.signal);
      }
      chunks.push(value);
    }
    // An upload keeps its place until it has one in the slow lane. That queue is
    // long, and so many whole bodies must not wait in memory.
    if (leave) await c.get("enterSlowLane")();
    return Buffer.concat(chunks);
  } finally {
    leave?.();
  }
}

function withinTime<T>(reading: Promise<T>, withinMs: number): Promise<T> {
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
  const separator = isMultipart(type) ? `--${boundaryOf(type)}` : "&";
  // Boundaries stand around the fields as well as between them.
  const most = isMultipart(type) ? MAX_FIELDS + 2 : MAX_FIELDS;
  return bytes.toString("latin1").split(separator, most + 1).length > most;
}

/** Of two boundaries, the parser might take another than the one that is counted. */
function boundaryOf(type: string): string {
  const [, given, another] = type.split(/boundary=/i);
  const boundary = given?.match(/^"?([^";\\\s]+)/)?.[1];
  if (!boundary || another !== undefined) throw malformed();
  return boundary;
}
