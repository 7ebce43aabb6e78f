import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { Assets } from "../http/assets.ts";
import { agreeEncoding, compress } from "../http/compress.ts";
import type { Env } from "../http/context.ts";
import { notFound } from "../http/refusals.ts";

/**
 * Chat apps may fetch any page, for a link's preview. Other crawlers may fetch
 * a game too, whose page asks not to be listed, but not each step of a replay.
 */
const ROBOTS = `User-agent: Discordbot
User-agent: facebookexternalhit
User-agent: LinkedInBot
User-agent: Slackbot
User-agent: TelegramBot
User-agent: Twitterbot
User-agent: WhatsApp
Allow: /

User-agent: *
Disallow: /*?*move=
Disallow: /*/frames
`;

export function staticRoutes(assets: Assets): Hono<Env> {
  const compressed = new Map<string, Uint8Array<ArrayBuffer>>();
  return new Hono<Env>().get("/static/:hash/:file", (c) => {
    const { hash, file } = c.req.param();
    const content = assets.files.get(file);
    if (content === undefined) throw notFound();
    c.header("Content-Type", getMimeType(file));
    // While releases overlap, a page may ask for another release's files.
    if (hash === assets.hash) {
      c.header("Cache-Control", "public, max-age=31536000, immutable");
    }
    if (typeof content !== "string") return c.body(content);
    const encoding = agreeEncoding(c);
    if (!encoding) return c.body(content);

    const key = `${file}.${encoding}`;
    const body = compressed.get(key) ??
      compress(content, encoding, "thorough");
    compressed.set(key, body);
    return c.body(body);
  })
    .get(
      "/favicon.ico",
      (c) =>
        c.body(assets.files.get("icon-192.png") ?? "", 200, {
          "Content-Type": "image/png",
          "Cache-Control": "public, max-age=86400",
        }),
    )
    .get("/robots.txt", (c) => c.text(ROBOTS));
}
