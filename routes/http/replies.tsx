import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { UnreadableRecord } from "../../store/database/record.ts";
import { Busy, Unavailable } from "../../store/database/timeouts.ts";
import type { Html } from "../../views/parts/html.ts";
import { Said } from "../../views/play/update.tsx";
import { ErrorPage, type ErrorStatus } from "../../views/site/error.tsx";
import { renewCookies } from "./caller.ts";
import { agreeEncoding, compressReply } from "./compress.ts";
import type { Ctx, Env } from "./context.ts";
import { busy, malformed, Refused } from "./refusals.ts";

export function isHtmx(c: Ctx): boolean {
  return c.req.header("HX-Request") === "true";
}

/** Less than this travels in one packet, so compressing would gain no time. */
const ONE_PACKET_CHARACTERS = 1000;

/** Answers with some HTML, compressed where that is worth it. */
export async function send(
  c: Ctx,
  html: Html,
  status: 200 | 410 | ErrorStatus = 200,
): Promise<Response> {
  const text = String(await (await html).toString());
  const encoding = text.length > ONE_PACKET_CHARACTERS && agreeEncoding(c);
  const type = { "Content-Type": "text/html; charset=UTF-8" };
  return c.body(
    encoding ? await compressReply(c, text, encoding) : text,
    status,
    type,
  );
}

export function page(
  c: Ctx,
  html: Html,
  status?: 200 | ErrorStatus,
): Promise<Response> {
  // Another site's post comes without our cookie; a new one would replace it.
  if (status !== 403) renewCookies(c);
  return send(c, html, status);
}

export function goTo(c: Ctx, path: string): Response {
  renewCookies(c);
  if (!isHtmx(c)) return c.redirect(path, 303);
  return c.body(null, 200, { "HX-Redirect": path });
}

export async function replyToError(error: Error, c: Ctx): Promise<Response> {
  const { status, say } = refusalFor(error, c);
  const caller = c.get("caller");
  const sentence = say(caller.w);
  if (status === 429 || status === 503) c.header("Retry-After", "1");
  if (isHtmx(c)) return await send(c, <Said text={sentence} />, status);
  const html = (
    <ErrorPage visitor={caller} status={status} sentence={sentence} />
  );
  return await page(c, html, status);
}

function refusalFor(error: Error, c: Ctx): Refused {
  if (error instanceof Refused) return error;
  // Nobody is left to read the answer to a request that was aborted.
  if (error instanceof HTTPException || error.name === "AbortError") {
    return malformed();
  }
  const isKnown = error instanceof Unavailable ||
    error instanceof UnreadableRecord;
  const detail = isKnown ? error.message : error.stack ?? String(error);
  const line = `${c.req.method} ${c.req.path}: ${detail}`;
  c.get("services").log(line.replace(/[\s\p{Cc}]+/gu, " "));
  if (error instanceof Busy) return busy();
  if (error instanceof Unavailable) {
    return new Refused(503, (w) => w.errors.unavailable);
  }
  if (!(error instanceof UnreadableRecord)) {
    return new Refused(500, (w) => w.errors.unexpected);
  }
  // After a 5xx the script tries again, and so reaches an upgraded instance.
  // A damaged record would have it try for ever.
  const status = error.why === "newer" ? 503 : 409;
  return new Refused(status, (w) => w.errors[error.why]);
}

/** Hono drops the body of an answer to HEAD, and Deno would then call it empty. */
export const lengthOfHead: MiddlewareHandler<Env> = async (c, next) => {
  await next();
  if (c.req.method !== "HEAD") return;
  const { byteLength } = await c.res.clone().arrayBuffer();
  c.header("Content-Length", String(byteLength));
};
