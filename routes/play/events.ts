// The stream of a game in a match: the others' moves, their standings, or a watched board.
import { zValidator } from "@hono/zod-validator";
import { Hono } from "hono";
import { z } from "zod";
import { isShared } from "../../engine/matches/shared.ts";
import { matchIdOf } from "../../engine/rules/source.ts";
import { keys } from "../../store/database/keys.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadGame } from "../../store/games/games.ts";
import { mayWatch } from "../../store/matches/game-facts.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { wholeNumber } from "../http/forms.ts";
import { notFound } from "../http/refusals.ts";
import { goTo } from "../http/replies.tsx";
import {
  openStream,
  type Push,
  STANDINGS_GAP_MS,
  wantsStream,
} from "../http/streams.ts";
import { standingsFor } from "../matches/race-standings.tsx";
import { watchedBoardFor } from "../matches/watch.ts";
import { gameId, loadWithCaller, roleIn } from "./access.ts";
import { drawCatchUp } from "./catch-up.tsx";
import { loadScene } from "./scene.ts";

const GAP_MS = 10;

const eventsQuery = z.object({ seen: wholeNumber.catch(-1) });

/** A push's id is the game's version and status, as a reply's headers have them. */
async function pushSince(
  c: Ctx,
  tx: Transaction,
  id: string,
  lastId = "",
): Promise<Push> {
  await tx.prefetch([keys.game(id), keys.match(id)]);
  const saved = await loadGame(tx, id);
  const scene = saved && await loadScene(c, tx, saved);
  // The poll leads to the rematch, or away from a game that is no longer the player's.
  if (!scene?.isOwn || scene.match?.next) return "poll";
  const { version, status } = scene.saved.game;
  const html = await drawCatchUp(c, scene, { seen: parseInt(lastId) });
  return { html, id: `${version} ${status}` };
}

export const gameEventRoutes = new Hono<Env>().get(
  "/games/:id/events",
  zValidator("query", eventsQuery),
  async (c) => {
    const id = gameId(c.req.param("id"));
    if (!wantsStream(c)) return goTo(c, `/games/${id}`);
    const { saved, isOwn } = await transact(c, async (tx) => {
      const saved = await loadWithCaller(c, tx, id);
      const isOwn = !!saved && !!await roleIn(c, tx, saved);
      const isShown = saved &&
        (isOwn || await mayWatch(tx, saved, c.get("caller").player));
      if (!isShown) throw notFound();
      return { saved, isOwn };
    });
    const topic = matchIdOf(saved.game.options);
    if (!topic) throw notFound();
    if (!isShared(saved.game)) {
      const draw = isOwn
        ? standingsFor(c, topic, saved.player)
        : watchedBoardFor(c, saved);
      return openStream(c, { topic, gapMs: STANDINGS_GAP_MS, draw });
    }
    return openStream(c, {
      topic,
      gapMs: GAP_MS,
      lastId: String(c.req.valid("query").seen),
      draw: (tx, lastId) => pushSince(c, tx, id, lastId),
    });
  },
);
