import { Hono } from "hono";
import { isHealthy } from "../../store/database/health.ts";
import type { Env } from "../http/context.ts";

export const healthRoutes = new Hono<Env>().get("/health", async (c) => {
  const { db, now } = c.get("services");
  return await isHealthy(db, now())
    ? c.json({ status: "ok" })
    : c.json({ status: "KV is not answering" }, 503);
});
