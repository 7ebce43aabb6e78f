import type { MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import type { Ctx, Env } from "./context.ts";
import { memoize } from "./memoize.ts";
import { tooFast } from "./refusals.ts";
import { type Rate, TokenBuckets } from "./token-buckets.ts";
import type { Client } from "./work-queue.ts";

/** Above 20 posts and a poll a second, in each of two games. */
const PLAYER_RATE: Rate = { perSecond: 50, burst: 300 };
/** Above a classroom of 40, all at 20 posts and a poll a second. */
const ADDRESS_RATE: Rate = { perSecond: 1000, burst: 2000 };
/** A new game is several writes, and may be an upload. A download reads every game. */
const COSTS: Record<string, number> = {
  "POST /games": 5,
  "POST /daily": 5,
  "POST /clubs": 5,
  "POST /matches": 5,
  "POST /races": 5,
  "POST /replays": 5,
  "GET /history.csv": 100,
};

export function rateLimit(): MiddlewareHandler<Env> {
  const players = new TokenBuckets(PLAYER_RATE);
  const addresses = new TokenBuckets(ADDRESS_RATE);
  return (c, next) => {
    const now = c.get("services").now();
    const cost = COSTS[`${c.req.method} ${c.req.path}`] ?? 1;
    // The player first: one who is refused must not use up the address's share.
    const allowed = players.take(c.get("caller").browser, cost, now) &&
      addresses.take(addressOf(c), cost, now);
    if (!allowed) throw tooFast();
    return next();
  };
}

function addressOf(c: Ctx): string {
  const forwarded = c.get("services").trustProxy
    ? c.req.header("X-Forwarded-For")?.split(",").at(-1)?.trim()
    : undefined;
  return networkOf(forwarded || c.env?.address || "");
}

/** One name for a client, however its address is written. */
const networkOf = memoize((written): string => {
  // Some proxies add the port, which changes with every connection.
  const bare = written.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  if (!ipaddr.isValid(bare)) return "unknown";
  // One IPv6 household has a whole /64 to choose its addresses from.
  return ipaddr.process(bare).toByteArray().slice(0, 8).join(".");
});

/** Those who come without a cookie are one player, or each would be a new one. */
export function clientOf(c: Ctx): Client {
  const { isNew, player } = c.get("caller");
  const address = addressOf(c);
  return { address, player: isNew ? address : player, isNew };
}
