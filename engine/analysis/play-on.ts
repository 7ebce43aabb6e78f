import type { Layout } from "../board/layout.ts";
import { type Game, newGame } from "../rules/game.ts";
import type { TimedMove } from "../rules/move.ts";
import type { Options } from "../rules/options.ts";
import type { Work } from "../work.ts";
import { replayed } from "./replay.ts";

/**
 * A new game in which some moves have been made already. One that would end it
 * is left out, so that there is something to play.
 */
export function* gameAfter(
  options: Options,
  layout: Layout | undefined,
  moves: readonly TimedMove[],
  now: number,
): Work<{ game: Game; played: readonly TimedMove[] }> {
  const game = yield* replayed(newGame(options, 0, layout), moves);
  return game.result
    ? yield* gameAfter(options, layout, moves.slice(0, -1), now)
    : { game: { ...game, movedAt: now }, played: moves };
}
