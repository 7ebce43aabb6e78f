// A board that several people play, each from the same first cell.
import { cellCount } from "../board/grid.ts";
import type { SharedBoard } from "../board/layout.ts";
import type { Random } from "../random.ts";
import type { Budget, Work } from "../work.ts";
import { deal } from "./deal.ts";
import type { Journey } from "./expedition.ts";
import { type Game, newGame } from "./game.ts";
import type { TimedMove } from "./move.ts";
import type { Options } from "./options.ts";
import { play } from "./play.ts";

/** A new game, and the move that was made for its player. */
export type OpenedGame = { game: Game; played: readonly TimedMove[] };

export function* dealShared(
  options: Options,
  random: Random,
  budget: Budget,
  journey?: Journey,
): Work<SharedBoard | undefined> {
  const start = random(cellCount(options));
  const layout = yield* deal(options, start, random, budget, journey);
  return layout && { layout, start };
}

/** A game whose first cell came open, and whose clock started, at `time`. */
export function openedGame(
  options: Options,
  { layout, start }: SharedBoard,
  time: number,
): OpenedGame {
  const game = newGame({ ...options, start }, time, layout);
  const move = { verb: "open", cell: start } as const;
  play(game, move, time);
  return { game, played: [{ move, elapsedMs: 0 }] };
}
