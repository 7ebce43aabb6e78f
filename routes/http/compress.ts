import { Buffer } from "node:buffer";
import { once } from "node:events";
import zlib from "node:zlib";
import { accepts } from "hono/accepts";
import type { Ctx } from "./context.ts";
import { yieldToOthers } from "./slow-work.ts";

const { BROTLI_PARAM_LGWIN, BROTLI_PARAM_QUALITY } = zlib.constants;

/** Past this, as on the largest boards, time matters more than bytes. */
const HUGE_CHARACTERS = 500_000;
/** Compressing so much takes about one slice of slow work. */
const PIECE_BYTES = 256 * 1024;

const QUICK_GZIP = { level: 4 };

function quickBrotli(quality: number): zlib.BrotliOptions {
  return {
    params: { [BROTLI_PARAM_QUALITY]: quality, [BROTLI_PARAM_LGWIN]: 16 },
  };
}

export type Encoding = "br" | "gzip";

/** The best encoding that the caller takes. The reply is marked as using it. */
export function agreeEncoding(c: Ctx): Encoding | undefined {
  const encoding = (["br", "gzip"] as const).find((each) =>
    accepts(c, { header: "Accept-Encoding", supports: [each], default: "" })
  );
  c.header("Vary", "Accept-Encoding");
  c.header("Content-Encoding", encoding);
  return encoding;
}

/** `thorough` is slow, and only for what is compressed once. */
export function compress(
  text: string,
  encoding: Encoding,
  effort: "quick" | "thorough",
): Uint8Array<ArrayBuffer> {
  const isQuick = effort === "quick";
  return new Uint8Array(
    encoding === "br"
      ? zlib.brotliCompressSync(text, isQuick ? quickBrotli(4) : {})
      : zlib.gzipSync(text, isQuick ? QUICK_GZIP : { level: 9 }),
  );
}

/**
 * Deno compresses on the main thread, also in zlib's async calls, so a huge
 * reply is done in pieces with other requests in between.
 */
export async function compressReply(
  c: Ctx,
  text: string,
  encoding: Encoding,
): Promise<Uint8Array<ArrayBuffer>> {
  if (text.length <= HUGE_CHARACTERS) return compress(text, encoding, "quick");
  await yieldToOthers(c);
  const bytes = Buffer.from(text);
  const stream = encoding === "br"
    ? zlib.createBrotliCompress(quickBrotli(2))
    : zlib.createGzip(QUICK_GZIP);
  const pieces: Buffer[] = [];
  stream.on("data", (piece) => pieces.push(piece));
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      await yieldToOthers(c);
      const piece = bytes.subarray(at, at + PIECE_BYTES);
      await new Promise((done) => stream.write(piece, done));
    }
    await once(stream.end(), "end");
    return Buffer.concat(pieces);
  } finally {
    stream.destroy();
  }
}
