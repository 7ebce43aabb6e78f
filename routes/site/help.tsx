import { Hono } from "hono";
import { HelpPage } from "../../views/site/help.tsx";
import type { Env } from "../http/context.ts";
import { page } from "../http/replies.tsx";

export const helpRoutes = new Hono<Env>()
  .get("/help", (c) => page(c, <HelpPage visitor={c.get("caller")} />));
