import type { Layout } from "../board/layout.ts";
import type { Game, Options } from "../rules/game.ts";
import type { Move, TimedMove } from "../rules/move.ts";
import { play } from "../rules/play.ts";
import { newGame, rewound } from "../rules/state.ts";
import { classic } from "../variants/classic.ts";
import type { Work } from "../work.ts";
import { replayed } from "./replay.ts";

/**
 * A new game in which some moves have been made already. A move that would
 * end it is left out, so that there is something to play.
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

/**
 * The moves of a game in a match, changed so that they lead to the same position under the
 * classic rules, where a mine would end the game. Each mine that went off is
 * flagged instead, as it counted as a flag in the match too.
 */
export function* withMinesFlagged(
  ended: Game,
  moves: readonly TimedMove[],
): Work<TimedMove[]> {
  const original = rewound(ended);
  const copy = rewound({
    ...ended,
    options: { ...ended.options, variant: classic },
  });
  const changed: TimedMove[] = [];
  const add = ({ seat: _, ...move }: Move, elapsedMs: number): void => {
    const { kind } = play(copy, move, elapsedMs);
    if (kind !== "refused") changed.push({ move, elapsedMs });
  };
  for (const { move, elapsedMs } of moves) {
    yield;
    const outcome = play(original, move, elapsedMs);
    // A click on a mine that had gone off did nothing, but might take off its flag.
    if (outcome.kind === "wasted" && outcome.why === "exploded") continue;
    const isClassic = outcome.kind !== "opened" ||
      (outcome.exploded.length === 0 && classic.verbs.has(move.verb));
    if (isClassic) {
      add(move, elapsedMs);
      continue;
    }
    for (const cell of outcome.exploded) add({ verb: "flag", cell }, elapsedMs);
    for (const cell of outcome.cells) {
      if (copy.covers[cell] !== "open") {
        add({ verb: "open", cell }, elapsedMs);
      }
    }
  }
  return changed;
}
