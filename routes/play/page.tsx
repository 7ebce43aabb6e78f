import { zValidator } from "@hono/zod-validator";
import { Hono } from "hono";
import { z } from "zod";
import { TOOLS } from "../../engine/commands/command.ts";
import { see } from "../../engine/rules/view.ts";
import { MatchChanges } from "../../views/matches/game-parts.tsx";
import { kindView } from "../../views/matches/kinds.ts";
import { sentences } from "../../views/parts/sentences.ts";
import { BUTTON_IDS } from "../../views/play/buttons.ts";
import { Clock } from "../../views/play/header.tsx";
import { MORPH } from "../../views/play/screen.ts";
import {
  gameStateWords,
  greetingWords,
} from "../../views/play/speech/events.ts";
import { drawUpdate } from "../../views/play/update.tsx";
import { rankWords } from "../../views/records/speech.ts";
import { type Env, transact } from "../http/context.ts";
import { checkbox, wholeNumber } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, isHtmx, send } from "../http/replies.tsx";
import { inSlices } from "../http/slow-work.ts";
import { isRematchOpen } from "../matches/rematch.ts";
import { gameId, visibleGame } from "./access.ts";
import { withFigures } from "./figures.ts";
import { loadScene, ownScene } from "./scene.ts";
import { setSettingsHeader } from "./settings-header.ts";
import { screenFor, screenOf, showGame } from "./show.tsx";
import { readSignedResult } from "./signed-result.ts";

const pageQuery = z.object({
  tool: z.enum(TOOLS).optional().catch(undefined),
  at: z.string().regex(/^\w{1,8}$/).optional().catch(undefined),
  zoom: checkbox.catch(undefined),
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
    const scene = await transact(
      c,
      async (tx) => loadScene(c, tx, await visibleGame(c, tx)),
    );
    const moment = { id: scene.saved.id, version: scene.saved.game.version };
    const flash = readSignedResult(c.get("caller"), moment, said);
    return showGame(c, scene, { ...showing, flash });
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
    const { saved: { game }, back, match } = scene;
    if (match && await isRematchOpen(c, match)) {
      return goTo(c, kindView(match).path(match));
    }
    setSettingsHeader(c);
    c.header("Game-Version", String(game.version));
    if (seen === undefined || seen === game.version) {
      const screen = screenFor(c, scene, see(game, c.get("services").now()));
      return send(
        c,
        <>
          <Clock screen={{ ...screen, awake }} swap={MORPH} />
          <MatchChanges screen={screen} />
        </>,
      );
    }
    const screen = { ...await screenOf(c, scene), awake };
    // The page's last message is about a game that has since changed.
    const { w, view, advice } = screen;
    const said = sentences(w, [
      seen >= 0 && seen < (view.round?.since ?? 0) &&
      w.expedition.pickedElsewhere,
      gameStateWords(w, view, advice) || greetingWords(w, view),
      rankWords(w, scene.endFacts?.entry),
    ]);
    const endFacts = await withFigures(c, scene);
    return send(
      c,
      await inSlices(c, drawUpdate({ screen, said, endFacts, back })),
    );
  });
