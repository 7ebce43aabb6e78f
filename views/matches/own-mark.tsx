import type { SeatRow } from "../../engine/matches/view.ts";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";

/** Follows the player's own name in a table. A player without one is called "You" already. */
export function OwnMark({ w, row }: { w: Words; row: SeatRow }): Html | null {
  return row.isOwn && row.name ? <mark>{w.leaderboard.you}</mark> : null;
}
