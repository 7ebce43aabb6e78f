import { Hono } from "hono";
import { loadLearning } from "../../store/learn/learning.ts";
import { LearnPage } from "../../views/learn/learn.tsx";
import { localTime } from "../daily/standing.ts";
import { type Env, transact } from "../http/context.ts";
import { page } from "../http/replies.tsx";

export const learnRoutes = new Hono<Env>().get("/learn", async (c) => {
  const visitor = c.get("caller");
  const shown = await transact(c, async (tx) => ({
    learning: await loadLearning(tx, visitor.player),
    time: localTime(c, tx),
  }));
  return page(c, <LearnPage visitor={visitor} {...shown} />);
});
