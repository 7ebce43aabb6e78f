// A pause hides the board, but the last message stays on the page. So the reply
// to a post that pauses names no cell. Any mines that the post revealed are
// "untold", and are announced when the pause ends.
import type { Cell } from "../board/grid.ts";
import type { Game } from "./game.ts";
import type { Outcome, ShownMines } from "./move.ts";

/** The mines that some moves showed, or told of, on the board that they end on. */
export function minesShownBy(outcomes: readonly Outcome[]): Cell[] | undefined {
  const shown = new Set<Cell>();
  for (const outcome of outcomes) {
    if ("nextBoard" in outcome) shown.clear();
    if (!("exploded" in outcome)) continue;
    for (const mine of [...outcome.exploded, ...outcome.detected]) {
      shown.add(mine);
    }
  }
  return shown.size > 0 ? [...shown] : undefined;
}

/** The mines that a paused game has yet to tell of. An undo may have hidden some again. */
export function untoldMines(game: Game): ShownMines {
  const untold = game.status === "paused" ? game.untoldMines ?? [] : [];
  return {
    exploded: untold.filter((cell) => game.covers[cell] === "open"),
    detected: untold.filter((cell) => game.covers[cell] === "detected"),
  };
}
