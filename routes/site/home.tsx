import { Hono } from "hono";
import { gamesToResume } from "../../store/games/unfinished.ts";
import { WelcomePage } from "../../views/site/welcome.tsx";
import { type Env, transact } from "../http/context.ts";
import { page } from "../http/replies.tsx";
import { updateRecords } from "../records/housekeeping.ts";

export const homeRoutes = new Hono<Env>()
  .get("/", async (c) => {
    const visitor = c.get("caller");
    const player = await updateRecords(c);
    const games = await transact(
      c,
      (tx) => gamesToResume(tx, visitor.player, player),
    );
    const unfinished = games.map(({ id, game }) => ({
      id,
      options: game.options,
      isPaused: game.status === "paused",
    }));
    // "Any key" resumes a game only if that is the last thing the player did.
    const anyKeyResumes = games.length > 0 && !games[0].isLeft &&
      !visitor.settings.level_is_new &&
      games[0].game.movedAt >= (player.latest.at(0)?.endedAt ?? 0);
    const facts = { visitor, name: player.name, unfinished };
    return page(c, <WelcomePage {...facts} resumesGame={anyKeyResumes} />);
  });
