// The new site, once MOVED_FROM is set. It asks the old site for a token, and
// takes that only from the browser that it sent to ask. So no link, whoever made
// it, can give someone another's identity.
import { randomBytes } from "node:crypto";
import { Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import {
  ARRIVAL_SECONDS,
  expectArrival,
  mergeWithOldPlayer,
  takeArrival,
} from "../../store/relocation/arrivals.ts";
import { withQuery } from "../../views/parts/address.ts";
import { NotArrivedPage } from "../../views/relocation/pages.tsx";
import { labelOf } from "../accounts/browser-label.ts";
import {
  changeSettings,
  cookieOptions,
  hashOf,
  takeIdentity,
} from "../http/caller.ts";
import { type Ctx, type Env, runner } from "../http/context.ts";
import { localPath } from "../http/local-path.ts";
import { goTo, page } from "../http/replies.tsx";
import { readSettings, settingsCookie } from "../http/settings-cookie.ts";
import { backfillAndMerge, tryHousekeeping } from "../records/housekeeping.ts";
import { type Cookies, newKeyPair, unseal } from "./token.ts";

/** Marks a browser that has been handed over, so that it happens only once. */
const ARRIVED = "arrived";

const hasArrived = (c: Ctx): boolean => getCookie(c, ARRIVED) !== undefined;

/** Each arrival has a cookie of its own, as several tabs may be on their way. */
const cookieFor = (key: string): string => `arrival_${hashOf(key)}`;

const destination = (c: Ctx): string => localPath(c.req.query("to"));

/**
 * Redirects to the failure page, so that no token is left in the address bar.
 */
function fail(c: Ctx): Response {
  return c.redirect(withQuery("/arrive/failed", { to: destination(c) }), 303);
}

async function askOldSite(c: Ctx, movedFrom: string): Promise<Response> {
  const { publicKey: key, privateKey } = await newKeyPair();
  const secret = randomBytes(16).toString("base64url");
  await runner(c)((tx) =>
    Promise.resolve(expectArrival(tx, hashOf(secret), privateKey))
  );
  setCookie(c, cookieFor(key), secret, {
    ...cookieOptions(c),
    maxAge: ARRIVAL_SECONDS,
  });
  return c.redirect(
    withQuery(`${movedFrom}/leave`, { key, to: destination(c) }),
    303,
  );
}

/** The old site's cookies, if this browser asked for this token, and only just now. */
async function redeemToken(c: Ctx): Promise<Cookies | undefined> {
  const { key = "", token = "" } = c.req.query();
  const secret = getCookie(c, cookieFor(key));
  if (!secret) return undefined;
  deleteCookie(c, cookieFor(key));
  const privateKey = await takeArrival(runner(c), hashOf(secret));
  return privateKey
    ? unseal(token, privateKey).catch(() => undefined)
    : undefined;
}

/** What the browser has already played or chosen at this address is kept. */
async function becomeOldPlayer(c: Ctx, old: Cookies): Promise<void> {
  const { browser, settings } = c.get("caller");
  const label = labelOf(c.req.header("User-Agent"));
  const merged = await runner(c)((tx) =>
    mergeWithOldPlayer(
      tx,
      { id: browser, label, linkedAt: tx.now },
      hashOf(old.player),
    )
  );
  if (merged) await tryHousekeeping(c, () => backfillAndMerge(c, merged));
  else takeIdentity(c, old.player);
  const chosenHere = JSON.parse(settingsCookie(settings) ?? "{}");
  changeSettings(c, { ...readSettings(old.settings), ...chosenHere });
}

export const arrivalRoutes = new Hono<Env>()
  .get("/arrive", (c) => {
    if (hasArrived(c)) return c.redirect(destination(c), 303);
    const { movedFrom, log } = c.get("services");
    if (movedFrom) return askOldSite(c, movedFrom);
    log(
      "A player was sent here from an old address, but MOVED_FROM is not set.",
    );
    return fail(c);
  })
  .get("/arrive/finish", async (c) => {
    const old = await redeemToken(c);
    if (hasArrived(c)) return c.redirect(destination(c), 303);
    if (!old) return fail(c);
    await becomeOldPlayer(c, old);
    setCookie(c, ARRIVED, "1", cookieOptions(c));
    return goTo(c, destination(c));
  })
  .get("/arrive/failed", (c) => {
    const [visitor, to] = [c.get("caller"), destination(c)];
    if (hasArrived(c)) return c.redirect(to, 303);
    return page(
      c,
      <NotArrivedPage
        {...{ visitor, to }}
        again={withQuery("/arrive", { to })}
      />,
    );
  });
