// A racer's board, pushed and polled, for those who have finished and watch it.
import { zValidator } from "@hono/zod-validator";
import { Hono } from "hono";
import { z } from "zod";
import { matchIdOf } from "../../engine/rules/source.ts";
import { see, type View } from "../../engine/rules/view.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadGame } from "../../store/games/games.ts";
import { mayWatch } from "../../store/matches/game-facts.ts";
import { loadMatchView } from "../../store/matches/kinds.ts";
import { kindView } from "../../views/matches/kinds.ts";
import { drawWatched } from "../../views/matches/race/watching.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { wholeNumber } from "../http/forms.ts";
import { notFound } from "../http/refusals.ts";
import { goTo, isHtmx, send } from "../http/replies.tsx";
import { inSlices } from "../http/slow-work.ts";
import type { Draw } from "../http/streams.ts";
import { gameId } from "../play/access.ts";
import type { Scene } from "../play/scene.ts";
import { screenFor } from "../play/show.tsx";
import { shouldFollowRematch } from "./rematch.ts";
import { matchOrNotFound } from "./seats.ts";

type WatchedScene = Scene & Required<Pick<Scene, "match">>;

async function watchedScene(
  c: Ctx,
  tx: Transaction,
  id: string,
): Promise<WatchedScene> {
  const { player } = c.get("caller");
  const saved = await loadGame(tx, id);
  if (!saved || !await mayWatch(tx, saved, player)) throw notFound();
  const race = await matchOrNotFound(tx, matchIdOf(saved.game.options));
  return { saved, isOwn: false, match: await loadMatchView(tx, race, player) };
}

/**
 * Whether the page must reload to get its end panel. A page that has it already
 * sends `over=on`.
 */
function hasJustEnded(c: Ctx, { saved, match }: WatchedScene): boolean {
  return c.req.query("over") !== "on" &&
    (!!saved.game.result || match.phase === "ended");
}

/**
 * A push has the cells that changed since the last one, and its id names both
 * versions. A page that shows neither asks its poll for the whole board.
 */
export function watchedBoardFor(c: Ctx, { id }: SavedGame): Draw {
  let sent: View | undefined;
  return async (tx) => {
    const scene = await watchedScene(c, tx, id);
    if (hasJustEnded(c, scene) || scene.match.next) return "poll";
    const view = see(scene.saved.game, tx.now);
    const before = sent ?? view;
    sent = view;
    const html = await inSlices(
      c,
      drawWatched(screenFor(c, scene, view), before),
    );
    return { html, id: `${view.version} ${before.version}` };
  };
}

const watchQuery = z.object({ seen: wholeNumber.catch(-1) });

/** The poll of a page that watches a racer. */
export const watchRoutes = new Hono<Env>().get(
  "/games/:id/watch",
  zValidator("query", watchQuery),
  async (c) => {
    const id = gameId(c.req.param("id"));
    if (!isHtmx(c)) return goTo(c, `/games/${id}`);
    const { seen } = c.req.valid("query");
    const scene = await transact(c, (tx) => watchedScene(c, tx, id));
    const { saved: { game }, match } = scene;
    if (await shouldFollowRematch(c, match)) {
      return goTo(c, kindView(match).path(match));
    }
    if (hasJustEnded(c, scene)) return goTo(c, `/games/${id}`);
    const view = see(game, c.get("services").now());
    const shown = seen === view.version ? view : undefined;
    return send(
      c,
      await inSlices(c, drawWatched(screenFor(c, scene, view), shown)),
    );
  },
);
