// A board that several people play, each from the same first cell.
import type { SharedBoard } from "../board/layout.ts";
import type { Game, Options } from "./game.ts";
import type { TimedMove } from "./move.ts";
import { play } from "./play.ts";
import { newGame } from "./state.ts";

/** A new game, and the move that was made for its player. */
export type OpenedGame = { game: Game; played: readonly TimedMove[] };

/** A game whose first cell came open, and whose clock started, at `time`. */
export function gameWithStartOpened(
  options: Options,
  { layout, start }: SharedBoard,
  time: number,
): OpenedGame {
  const game = newGame(options, time, layout);
  const move = { verb: "open", cell: start } as const;
  play(game, move, time);
  return { game, played: [{ move, elapsedMs: 0 }] };
}
