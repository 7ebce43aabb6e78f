// Fair guesses: when no cell is provably safe, the cell that is opened is safe,
// unless it is provably a mine.
import { type Field, fieldOf } from "../board/field.ts";
import type { Cell } from "../board/grid.ts";
import type { Random } from "../random.ts";
import { type Steps, withinBudget } from "../solver/budget.ts";
import { drawLayout } from "../solver/draw-layout.ts";
import { judge } from "../solver/judge.ts";
import { knowledgeOf, SAFE } from "../solver/knowledge.ts";
import type { Position } from "../solver/position.ts";
import type { Budget, Work } from "../work.ts";
import type { Game } from "./game.ts";
import { positionOf, see } from "./view.ts";

/**
 * Call this before `cell` is opened. If that is a forced guess, it moves the
 * mines away and counts the guess, changing `game`. It answers `false` if the
 * position is too tangled to judge.
 *
 * The work is the same whether or not the cell holds a mine, so that neither the
 * answer nor the time that it takes can tell.
 */
export function* protectGuess(
  game: Game,
  field: Field,
  cell: Cell,
  { random, budget }: { random: Random; budget: Budget },
): Work<boolean> {
  const position = positionOf(see(game, game.movedAt));
  const verdict = yield* judge(position, [cell], budget);
  if (!verdict) return false;
  if (verdict.kind !== "forced" || verdict.risk === 1) return true;

  const everShown = withCellsClosedAgain(position, game, field);
  const drawn = yield* withinBudget(
    budget,
    drawWithSafeCell(everShown, cell, random),
  );
  if (!drawn) return false;
  if (!drawn.mines) return true;
  const moved = fieldOf({ ...field.layout, mines: drawn.mines });
  if (field.mined[cell]) game.field = moved;
  game.forcedGuesses = (game.forcedGuesses ?? 0) + 1;
  return true;
}

/** What an undo has closed again must stay as it was, or the game could not be replayed. */
function withCellsClosedAgain(
  position: Position,
  { closedAgain = [] }: Game,
  field: Field,
): Position {
  const numbers = position.numbers.slice();
  const shownMines: Cell[] = [];
  for (const cell of closedAgain) {
    if (field.mined[cell]) shownMines.push(cell);
    else numbers[cell] = field.numbers[cell];
  }
  return { ...position, numbers, shownMines };
}

/**
 * Draws mines that fit the position and leave `cell` safe. `mines` is absent if
 * the cells that an undo closed again prove it to be a mine.
 */
function* drawWithSafeCell(
  position: Position,
  cell: Cell,
  random: Random,
): Steps<{ mines?: Cell[] }> {
  if (position.shownMines?.includes(cell)) return {};
  const knowledge = yield* knowledgeOf(position);
  if (knowledge.findings[cell] !== SAFE) knowledge.decide(cell, SAFE);
  return { mines: yield* drawLayout(knowledge, random) };
}
