// What a player had to work out for each move.
import { type Cell, neighbours } from "../../board/grid.ts";
import type { Game } from "../../rules/game.ts";
import type { Move, TimedMove } from "../../rules/move.ts";
import { play } from "../../rules/play.ts";
import { rewound } from "../../rules/state.ts";
import { positionOf, see } from "../../rules/view.ts";
import { withinBudget } from "../../solver/budget.ts";
import { explain, nearbyProof } from "../../solver/explain.ts";
import { isPlainMine } from "../../solver/pattern.ts";
import { HIDDEN, hiddenAround, type Position } from "../../solver/position.ts";
import type { Idea, Proof } from "../../solver/proof.ts";
import type { Budget, Work } from "../../work.ts";
import type { Guesses } from "../review.ts";

/** What takes more than reading one number. */
export type Thought = Exclude<Idea, "number"> | "guess";

/** What the player is taken to know, having flagged it or proved it on the way. */
type Known = { readonly mines: Set<Cell>; readonly safe: Set<Cell> };

/** The thought behind each move that needed one, by the move's number from 1. */
export function* thoughtsOf(
  ended: Game,
  moves: readonly TimedMove[],
  guesses: Guesses,
  budget: Budget,
): Work<Map<number, Thought>> {
  const game = rewound(ended);
  const { numbers, mined } = game.field!;
  const thoughts = new Map<number, Thought>();
  const known: Known = { mines: new Set(), safe: new Set() };
  let position = positionOf(see(game, 0));
  for (const [at, { move, elapsedMs }] of moves.entries()) {
    // From here on a guess could not be told from a proof.
    if (at + 1 >= (guesses.unjudgedFrom ?? Infinity)) break;
    const outcome = play(game, move, elapsedMs);
    const hasFlaggedMine = outcome.kind === "marked" &&
      outcome.mark === "flag" && mined[outcome.cell];
    const hasOpened = outcome.kind === "opened" && move.verb === "open" &&
      game.counts.safe > outcome.cells.length;
    if (guesses.found.has(at + 1)) thoughts.set(at + 1, "guess");
    else if (hasFlaggedMine || hasOpened) {
      const proof = yield* proofFor(position, known, move, budget);
      if (proof && proof.idea !== "number") thoughts.set(at + 1, proof.idea);
      if (proof) learn(known, proof);
    }
    if (hasFlaggedMine) known.mines.add(outcome.cell);
    if (outcome.kind === "opened") {
      for (const cell of outcome.cells) position.numbers[cell] = numbers[cell];
      if (outcome.cells.includes(position.start ?? -1)) {
        position = { ...position, start: undefined };
      }
    }
    if (outcome.kind === "undo") position = positionOf(see(game, elapsedMs));
    yield;
  }
  return thoughts;
}

/**
 * The proof that a move needed, or nothing if one number and what is already
 * known decide its cell.
 */
function* proofFor(
  position: Position,
  known: Known,
  move: Move,
  budget: Budget,
): Work<Proof | undefined> {
  if (!("cell" in move)) return undefined;
  const { cell } = move;
  if (move.verb === "flag") {
    if (known.mines.has(cell) || isMineByOneNumber(position, known, cell)) {
      return undefined;
    }
    // A flag may be a hunch, for which no proof exists.
    return yield* withinBudget(budget, nearbyProof(position, cell, true));
  }
  if (known.safe.has(cell) || isSafeByOneNumber(position, known, cell)) {
    return undefined;
  }
  return yield* explain(position, cell, false, budget);
}

function numbersAround(position: Position, cell: Cell): Cell[] {
  return neighbours(position, cell).filter((each) =>
    position.numbers[each] !== HIDDEN
  );
}

function isMineByOneNumber(
  position: Position,
  { safe }: Known,
  cell: Cell,
): boolean {
  return numbersAround(position, cell).some((number) =>
    hiddenAround(position, number).filter((each) => !safe.has(each)).length ===
      position.numbers[number]
  );
}

function isSafeByOneNumber(
  position: Position,
  { mines }: Known,
  cell: Cell,
): boolean {
  return numbersAround(position, cell).some((number) =>
    hiddenAround(position, number)
      .filter((each) => mines.has(each) || isPlainMine(position, each))
      .length === position.numbers[number]
  );
}

/** One pattern often settles several cells, and is thought through only once. */
function learn(known: Known, { steps }: Proof): void {
  if (steps.some(({ rule }) => rule === "suppose")) return;
  for (const { cells, least, most } of steps) {
    const settled = most === 0
      ? known.safe
      : least === cells.length
      ? known.mines
      : undefined;
    for (const cell of cells) settled?.add(cell);
  }
}
