// The clicks that a game could have done without.
import { type Cell, neighbours } from "../../board/grid.ts";
import type { Game } from "../../rules/game.ts";
import type { TimedMove } from "../../rules/move.ts";
import { play } from "../../rules/play.ts";
import { rewound } from "../../rules/state.ts";
import type { Work } from "../../work.ts";

export const SPARE_CLICKS = [
  "unused-flags",
  "idle-clicks",
  "single-opens",
] as const;
export type SpareClick = typeof SPARE_CLICKS[number];

/** Why each spare click was not needed, by the move's number from 1. */
export function* spareClicksOf(
  ended: Game,
  moves: readonly TimedMove[],
): Work<Map<number, SpareClick>> {
  const game = rewound(ended);
  const spare = new Map<number, SpareClick>();
  /** The move that placed each flag. */
  const flaggedAt = new Map<Cell, number>();
  /** The numbers that could have been chorded, beside which a cell was opened by itself. */
  const passedOver = new Set<Cell>();
  for (const [at, { move, elapsedMs }] of moves.entries()) {
    const chordable = move.verb === "open"
      ? chordableAround(game, move.cell)
      : [];
    const outcome = play(game, move, elapsedMs);
    yield;
    if (outcome.kind === "wasted" || outcome.kind === "mismatch") {
      spare.set(at + 1, "idle-clicks");
    } else if (outcome.kind === "marked") {
      // A mark is spare until a chord uses it.
      spare.set(at + 1, "unused-flags");
      if (outcome.mark === "flag") flaggedAt.set(outcome.cell, at + 1);
      else flaggedAt.delete(outcome.cell);
    } else if (outcome.kind === "opened" && outcome.move.verb === "chord") {
      const centres = [
        outcome.move.cell,
        ...outcome.chainedChords ? outcome.cells : [],
      ];
      for (
        const cell of centres.flatMap((centre) =>
          neighbours(game.options, centre)
        )
      ) {
        spare.delete(flaggedAt.get(cell) ?? 0);
      }
    } else if (outcome.kind === "opened") {
      // Opening one cell costs no more than the chord would have, so only the
      // later ones are spare.
      if (chordable.some((number) => passedOver.has(number))) {
        spare.set(at + 1, "single-opens");
      }
      for (const number of chordable) passedOver.add(number);
    }
  }
  return spare;
}

/** The open numbers beside a cell that have all their flags. */
function chordableAround({ options, covers, field }: Game, cell: Cell): Cell[] {
  return neighbours(options, cell).filter((number) =>
    covers[number] === "open" && field!.numbers[number] > 0 &&
    neighbours(options, number).filter((each) => covers[each] === "flag")
        .length === field!.numbers[number]
  );
}
