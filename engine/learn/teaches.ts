// Whether a position really needs a lesson's idea, and no later one.
import type { Field } from "../board/field.ts";
import { allCells, type Cell } from "../board/grid.ts";
import { type Lesson, LESSON_NAMES } from "../rules/source.ts";
import { withinBudget } from "../solver/budget.ts";
import { cluesAt } from "../solver/explain.ts";
import { hint } from "../solver/hint.ts";
import { inferFromPair, remainderOf } from "../solver/inferences.ts";
import { odds } from "../solver/odds.ts";
import { ideaOf, isPlainMine } from "../solver/pattern.ts";
import { HIDDEN, type Position } from "../solver/position.ts";
import type { Budget, Work } from "../work.ts";

/** How many safe cells a position leaves to open: enough to practise on, and not tedious. */
const SAFE_CELLS = { least: 2, most: 14 };
const MAX_STEPS = 8;
/** By how much the best guess must beat the next, so that it can be seen. */
const CLEAR_MARGIN = 0.1;

export function* needsLessonIdea(
  lesson: Lesson,
  field: Field,
  position: Position,
  budget: Budget,
): Work<boolean> {
  const safe = safeHidden(field, position);
  if (safe.length < SAFE_CELLS.least || safe.length > SAFE_CELLS.most) {
    return false;
  }
  switch (lesson) {
    case "number":
    case "flag":
    case "chord":
      return field.layout.mines.every((mine) => isPlainMine(position, mine)) &&
        (yield* clearsWithIdeasUpTo("number", field, position, budget));
    case "guess":
      return yield* rewardsBestGuess(field, position, budget);
    case "suppose":
    case "count": {
      // Most stuck positions need a guess. Rule those out first, as their hints are slow.
      const chances = yield* odds(position, budget);
      if (!safe.some((cell) => chances?.[cell] === 0)) return false;
      break;
    }
    default:
      if (!(yield* pairsShowOnly(lesson, position, budget))) return false;
  }
  const proof = (yield* hint(position, budget))?.proof;
  return proof?.idea === lesson && proof.steps.length <= MAX_STEPS &&
    (yield* clearsWithIdeasUpTo(lesson, field, position, budget));
}

function safeHidden({ mined }: Field, position: Position): Cell[] {
  return allCells(position)
    .filter((cell) => position.numbers[cell] === HIDDEN && !mined[cell]);
}

function withCellOpened(
  field: Field,
  position: Position,
  cell: Cell,
): Position {
  return {
    ...position,
    numbers: position.numbers.with(cell, field.numbers[cell]),
  };
}

/** Whether two numbers lead on from here, and only by this idea. */
export function* pairsShowOnly(
  lesson: Lesson,
  position: Position,
  budget: Budget,
): Work<boolean> {
  const clues = yield* withinBudget(
    budget,
    cluesAt(position, allCells(position)),
  );
  const left = (clues ?? []).map((clue) =>
    remainderOf(clue, (cell) => isPlainMine(position, cell) || undefined)
  );
  const found = left.flatMap((a) => left.flatMap((b) => inferFromPair(a, b)));
  return found.length > 0 &&
    found.map((steps) => ideaOf(position, steps))
      .every(({ idea, reducesTo }) => idea === lesson || reducesTo === lesson);
}

/** Whether the ideas up to a lesson's open every safe cell. */
function* clearsWithIdeasUpTo(
  lesson: Lesson,
  field: Field,
  position: Position,
  budget: Budget,
): Work<boolean> {
  const known = LESSON_NAMES.slice(0, LESSON_NAMES.indexOf(lesson) + 1);
  while (safeHidden(field, position).length > 0) {
    const proof = (yield* hint(position, budget))?.proof;
    if (!proof || !known.includes(proof.idea)) return false;
    position = withCellOpened(field, position, proof.cell);
  }
  return true;
}

/** Whether a guess is needed, the least risky is plain, and it is the last. */
function* rewardsBestGuess(
  field: Field,
  position: Position,
  budget: Budget,
): Work<boolean> {
  const chances = yield* odds(position, budget);
  if (!chances) return false;
  const hidden = allCells(position)
    .filter((cell) => position.numbers[cell] === HIDDEN && chances[cell] < 1);
  const least = Math.min(...hidden.map((cell) => chances[cell]));
  const best = hidden.filter((cell) => chances[cell] < least + CLEAR_MARGIN);
  if (least === 0 || best.length === hidden.length) return false;
  for (const cell of best) {
    if (chances[cell] > least || field.mined[cell]) return false;
    const after = withCellOpened(field, position, cell);
    if (!(yield* clearsWithIdeasUpTo("guess", field, after, budget))) {
      return false;
    }
  }
  const hinted = yield* hint(position, budget);
  return hinted !== undefined && best.includes(hinted.cell);
}
