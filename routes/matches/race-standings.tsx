// The standings that a race pushes to a racer's own game page.
import { loadMatchView } from "../../store/matches/kinds.ts";
import { kindView } from "../../views/matches/kinds.ts";
import type { Ctx } from "../http/context.ts";
import type { Draw } from "../http/streams.ts";
import { matchOrNotFound } from "./seats.ts";

/** It reads no game, so thirty racers cost what one does. */
export function standingsFor(c: Ctx, id: string, player: string): Draw {
  return async (tx) => {
    const { w } = c.get("caller");
    const match = await loadMatchView(
      tx,
      await matchOrNotFound(tx, id),
      player,
    );
    const { Standings } = kindView(match);
    // The poll ends the game with its race, and leads to the rematch.
    if (!Standings || match.phase === "ended") return "poll";
    return { html: <Standings w={w} match={match} /> };
  };
}
