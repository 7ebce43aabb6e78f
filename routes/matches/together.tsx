import { Hono } from "hono";
import { phaseOf } from "../../engine/matches/race.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { racesOf } from "../../store/matches/seats.ts";
import { TogetherPage } from "../../views/matches/together.tsx";
import { type Env, transact } from "../http/context.ts";
import { page } from "../http/replies.tsx";

export const togetherRoutes = new Hono<Env>().get("/matches", async (c) => {
  const visitor = c.get("caller");
  const facts = await transact(c, async (tx) => {
    const [{ name }, races] = await Promise.all([
      loadPlayer(tx, visitor.player),
      racesOf(tx, visitor.player),
    ]);
    return {
      form: { values: { name, level: visitor.settings.level } },
      races: races.map((race) => ({
        id: race.id,
        options: race.options,
        createdAt: race.createdAt,
        phase: phaseOf(race, tx.now),
        racers: race.racers.length,
      })),
    };
  });
  return page(c, <TogetherPage visitor={visitor} {...facts} />);
});
