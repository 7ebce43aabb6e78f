// What happened to a game between two of its states. Each feature's recorder
// in the store follows these, so none has to compare the states itself.
import type { Game, Table } from "./game.ts";
import type { TimedMove } from "./move.ts";
import { tableOf } from "./state.ts";

export type Transition =
  /** The game was created. */
  | { kind: "started" }
  /** It has mines and a first move, so leaving it now counts as a loss. */
  | { kind: "begun" }
  | { kind: "moved"; before: Game; moves: readonly TimedMove[] }
  /** A begun game stopped being ranked in `table`, as by a hint or a pause. */
  | { kind: "became-practice"; table: Table }
  /** An undo took its ending back. */
  | { kind: "revived" }
  | { kind: "ended" };

export function hasBegun({ field, moves }: Game): boolean {
  return field !== undefined && moves > 0;
}

/** There is no `moved`, since any moves that a new game starts with were made for its player. */
export function transitionsOfNewGame(game: Game): Transition[] {
  return hasBegun(game)
    ? [{ kind: "started" }, { kind: "begun" }]
    : [{ kind: "started" }];
}

/** The transitions from one state to the next, in the order to record them. */
export function transitionsBetween(
  before: Game,
  after: Game,
  moves: readonly TimedMove[],
): Transition[] {
  const found: Transition[] = [];
  if (hasBegun(after) && !hasBegun(before)) found.push({ kind: "begun" });
  if (moves.length > 0) found.push({ kind: "moved", before, moves });
  const table = tableOf(before);
  if (table && !tableOf(after) && hasBegun(after)) {
    found.push({ kind: "became-practice", table });
  }
  // One post can undo an ending and then end the game again.
  if (before.result !== after.result) {
    if (before.result) found.push({ kind: "revived" });
    if (after.result) found.push({ kind: "ended" });
  }
  return found;
}
