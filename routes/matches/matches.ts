import { Hono } from "hono";
import type { Env } from "../http/context.ts";
import { actionRoutes } from "./actions.ts";
import { hostingRoutes } from "./hosting.ts";
import { matchPageRoutes } from "./match-page.tsx";
import { togetherRoutes } from "./together.tsx";
import { watchRoutes } from "./watch.ts";

const routes = new Hono<Env>()
  .route("/", togetherRoutes)
  .route("/", matchPageRoutes)
  .route("/", actionRoutes)
  .route("/", hostingRoutes);

/** Races had addresses of their own before there were other kinds, and those still work. */
export const matchRoutes = new Hono<Env>()
  .route("/matches", routes)
  .route("/races", routes)
  .route("/", watchRoutes);
