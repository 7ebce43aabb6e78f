// The old site, once MOVED_TO is set. It stores nothing more, and sets no cookie.
import type { MiddlewareHandler } from "hono";
import { Said } from "../../views/play/update.tsx";
import { withQuery } from "../../views/parts/address.ts";
import { MovedPage } from "../../views/relocation/pages.tsx";
import type { Ctx, Env } from "../http/context.ts";
import { localPath } from "../http/local-path.ts";
import { malformed } from "../http/refusals.ts";
import { isHtmx, send } from "../http/replies.tsx";
import { settingsCookie } from "../http/settings-cookie.ts";
import { seal } from "./token.ts";

export function leaveFor(movedTo: string): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (c.req.path === "/health") return await next();
    if (c.req.method === "POST") return await refusePost(c, movedTo);
    // A poll cannot follow a redirect to another site, but its page can.
    if (isHtmx(c)) {
      return c.body(null, 200, { "HX-Redirect": referringPage(c) });
    }

    const isLeaving = c.req.path === "/leave";
    const to = localPath(isLeaving ? c.req.query("to") : c.req.url);
    // Permanent for search engines. Browsers are told not to keep it.
    if (c.get("caller").isNew) return c.redirect(movedTo + to, 301);
    if (!isLeaving) {
      return c.redirect(withQuery(`${movedTo}/arrive`, { to }), 303);
    }
    return await handOver(c, movedTo, to);
  };
}

function referringPage(c: Ctx): string {
  return localPath(c.req.header("Referer"));
}

function refusePost(c: Ctx, movedTo: string): Promise<Response> {
  const visitor = c.get("caller");
  const { host } = new URL(movedTo);
  return send(
    c,
    isHtmx(c)
      ? <Said text={visitor.w.relocation.reload(host)} />
      : <MovedPage {...{ visitor, host }} to={referringPage(c)} />,
    410,
  );
}

/**
 * Redirects only to MOVED_TO, so a stranger's link cannot send the token
 * elsewhere.
 */
async function handOver(
  c: Ctx,
  movedTo: string,
  to: string,
): Promise<Response> {
  const { token: player, settings } = c.get("caller");
  const key = c.req.query("key") ?? "";
  const cookies = { player, settings: settingsCookie(settings) ?? "" };
  const token = await seal(cookies, key).catch(() => undefined);
  if (!token) throw malformed();
  return c.redirect(
    withQuery(`${movedTo}/arrive/finish`, { key, token, to }),
    303,
  );
}
