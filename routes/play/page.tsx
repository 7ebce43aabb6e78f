import { zValidator } from "@hono/zod-validator";
import { Hono } from "hono";
import { z } from "zod";
import { TOOLS } from "../../engine/commands/command.ts";
import { kindView } from "../../views/matches/kinds.ts";
import { BUTTON_IDS } from "../../views/play/screen.ts";
import { withClubMates } from "../clubs/mates.tsx";
import { type Env, transact } from "../http/context.ts";
import { checkbox, wholeNumber } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, isHtmx, send } from "../http/replies.tsx";
import { shouldFollowRematch } from "../matches/rematch.ts";
import { sittingBeside } from "../records/sitting.ts";
import { gameId, isOpenToJoin, visibleGame } from "./access.ts";
import { drawCatchUp } from "./catch-up.tsx";
import { loadScene, ownScene } from "./scene.ts";
import { setSettingsHeader } from "./settings-header.ts";
import { showGame } from "./show.tsx";
import { gameVersionAt, readSignedResult } from "./signed-result.ts";

const pageQuery = z.object({
  tool: z.enum(TOOLS).optional().catch(undefined),
  at: z.string().regex(/^\w{1,8}$/).optional().catch(undefined),
  zoom: checkbox.catch(undefined),
  whole: checkbox.catch(undefined),
  ask: z.enum([...BUTTON_IDS, "start"]).optional().catch(undefined),
  said: z.string().optional().catch(undefined),
});

const clockQuery = z.object({
  seen: wholeNumber.optional().catch(-1),
  /** Somebody is at the page, so it polls on though no move is made. */
  awake: checkbox.catch(undefined),
});

/** A game's page, and its clock. */
export const gameRoutes = new Hono<Env>()
  .get("/games/:id", zValidator("query", pageQuery), async (c) => {
    const { said, ...showing } = c.req.valid("query");
    const id = gameId(c.req.param("id"));
    const scene = await transact(c, async (tx) => {
      if (await isOpenToJoin(c, tx, id)) return undefined;
      const scene = await loadScene(c, tx, await visibleGame(c, tx));
      const sitting = scene.isOwn
        ? await sittingBeside(tx, scene.saved)
        : undefined;
      return { ...scene, sitting };
    });
    if (!scene) return goTo(c, `/matches/${id}`);
    const version = gameVersionAt(
      id,
      scene.saved.game,
      c.get("services").now(),
    );
    const flash = readSignedResult(c.get("caller"), version, said);
    return showGame(c, await withClubMates(c, scene), { ...showing, flash });
  })
  // A refused form is shown at the address that it was posted to, and that
  // page may be loaded again: by hand, or by itself when the time is up.
  .on(
    "GET",
    ["/games/:id/moves", "/games/:id/score"],
    (c) => goTo(c, `/games/${gameId(c.req.param("id"))}`),
  )
  .get("/games/:id/clock", zValidator("query", clockQuery), async (c) => {
    const { seen, awake } = c.req.valid("query");
    const scene = await transact(c, (tx) => ownScene(c, tx)).catch((error) => {
      // A board that is gone must not go on looking alive. Its page says why.
      const isGone = error instanceof Refused && error.status === 404;
      if (isGone && isHtmx(c)) {
        c.header("HX-Redirect", `/games/${gameId(c.req.param("id"))}`);
      }
      throw error;
    });
    const { saved: { game }, match } = scene;
    if (match && await shouldFollowRematch(c, match)) {
      return goTo(c, kindView(match).path(match));
    }
    setSettingsHeader(c);
    c.header("Game-Version", String(game.version));
    return send(c, await drawCatchUp(c, scene, { seen, awake }));
  });
