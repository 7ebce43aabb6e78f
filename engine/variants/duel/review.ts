// Where each player of a duel helped the other.
import type { Game, Slip } from "../../rules/game.ts";
import type { TimedMove } from "../../rules/move.ts";
import { play } from "../../rules/play.ts";
import { rewound } from "../../rules/state.ts";
import { see } from "../../rules/view.ts";
import { odds } from "../../solver/odds.ts";
import type { Budget, Work } from "../../work.ts";
import { sightOf } from "./sight.ts";

export function* slipsOf(
  ended: Game,
  moves: readonly TimedMove[],
  budget: Budget,
): Work<Slip[]> {
  const game = rewound(ended);
  const slips: Slip[] = [];
  for (const [at, { move, elapsedMs }] of moves.entries()) {
    const { position, hidden } = sightOf(see(game, elapsedMs));
    const outcome = play(game, move, elapsedMs);
    yield;
    if (outcome.kind !== "opened" || game.result) continue;
    const { cell, verb } = outcome.move;
    // A player who finds a mine goes again, and so has passed over nothing yet.
    if (verb === "open" && outcome.exploded.length > 0) continue;
    const by = { move: at + 1, seat: move.seat ?? 0 };
    const chances = yield* odds(position, budget);
    const certain = hidden.find((each) =>
      chances?.[each] === 1 && game.covers[each] !== "open"
    );
    if (certain !== undefined) {
      slips.push({ ...by, kind: "passed-over", cell: certain });
    }
    if (verb === "open" && outcome.cells.length > 1) {
      slips.push({ ...by, kind: "gave-opening", cell });
    }
  }
  return slips;
}
