import { Hono } from "hono";
import { pastGames } from "../../store/records/past-games.ts";
import { GoodbyePage } from "../../views/site/goodbye.tsx";
import { type Env, transact } from "../http/context.ts";
import { page } from "../http/replies.tsx";
import { endOverdueAndUpdateRecords } from "../records/housekeeping.ts";
import { lastGame } from "./last-game.ts";

export const goodbyeRoutes = new Hono<Env>()
  .get("/goodbye", async (c) => {
    const visitor = c.get("caller");
    const { latest } = await endOverdueAndUpdateRecords(c);
    const ids = latest.map(({ game }) => game);
    const stored = await transact(
      c,
      (tx) => pastGames(tx, visitor.player, ids),
    );
    const games = latest.map((played) => ({
      ...played,
      past: stored.find(({ id }) => id === played.game),
    }));
    return page(
      c,
      <GoodbyePage visitor={visitor} latest={games} game={await lastGame(c)} />,
    );
  });
