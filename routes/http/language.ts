import type { MiddlewareHandler } from "hono";
import type { Env } from "./context.ts";
import { localPath } from "./local-path.ts";
import { goTo, isHtmx } from "./replies.tsx";

/**
 * Sends a browser on from `?lang=`, once that is remembered. Left in its
 * history, the address would undo a later choice when Back came to it.
 */
export const forgetLanguageQuery: MiddlewareHandler<Env> = async (c, next) => {
  const isVisit = c.req.method === "GET" && c.req.query("lang") !== undefined &&
    c.req.header("Accept")?.includes("text/html") && !isHtmx(c);
  if (!isVisit) return await next();
  const url = new URL(c.req.url);
  url.searchParams.delete("lang");
  return goTo(c, localPath(url.href));
};
