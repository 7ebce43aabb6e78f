import { Hono } from "hono";
import { loadLearning } from "../../store/learn/learning.ts";
import { LearnPage } from "../../views/learn/learn.tsx";
import { type Env, transact } from "../http/context.ts";
import { page } from "../http/replies.tsx";

export const learnRoutes = new Hono<Env>().get("/learn", async (c) => {
  const visitor = c.get("caller");
  const learning = await transact(c, (tx) => loadLearning(tx, visitor.player));
  return page(c, <LearnPage visitor={visitor} learning={learning} />);
});
