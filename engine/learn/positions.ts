// Deals small positions at random until one needs a lesson's idea.
import { type Field, fieldOf } from "../board/field.ts";
import { allCells, cellCount, columnOf, rowOf } from "../board/grid.ts";
import { type Layout, layoutOfMines } from "../board/layout.ts";
import { type Random, sample } from "../random.ts";
import type { Cover } from "../rules/covers.ts";
import type { Options } from "../rules/game.ts";
import { play } from "../rules/play.ts";
import type { Lesson } from "../rules/source.ts";
import { newGame } from "../rules/state.ts";
import { positionOf, see } from "../rules/view.ts";
import { type Steps, withinBudget } from "../solver/budget.ts";
import { deduce } from "../solver/deduce.ts";
import { type Knowledge, knowledgeOf, MINE } from "../solver/knowledge.ts";
import { HIDDEN, type Position } from "../solver/position.ts";
import { classicOptions } from "../variants/options.ts";
import type { Budget, Work } from "../work.ts";
import { needsLessonIdea } from "./teaches.ts";

type Recipe = {
  /** The fewest mines; there may be one more. */
  readonly mines: number;
  /** The rows that they lie in. A band of columns is shorter, and has one more. */
  readonly depth: number;
  /** Safe cells in the band that are open as if guessed. They make rare shapes common. */
  readonly lucky?: number;
  /** What has been played beyond the opening: all that one number shows, or two. */
  readonly solved?: "singles" | "pairs";
  /** The mines that are proven by then have their flags. */
  readonly flagged?: true;
};

const PATTERN: Recipe = {
  mines: 5,
  depth: 2,
  solved: "singles",
  flagged: true,
};
const BEYOND_PATTERNS: Recipe = {
  mines: 6,
  depth: 3,
  solved: "pairs",
  flagged: true,
};

const RECIPES: Record<Lesson, Recipe> = {
  number: { mines: 2, depth: 3 },
  flag: { mines: 3, depth: 3 },
  chord: { mines: 3, depth: 3, flagged: true },
  "one-one": PATTERN,
  "one-two": PATTERN,
  "one-two-one": PATTERN,
  "one-two-two-one": PATTERN,
  reduce: PATTERN,
  overlap: { ...PATTERN, mines: 8, depth: 3, lucky: 4 },
  suppose: { ...BEYOND_PATTERNS, mines: 8, lucky: 3 },
  count: BEYOND_PATTERNS,
  guess: { ...BEYOND_PATTERNS, mines: 7, lucky: 2 },
};

/** A new game for a lesson; `undefined` if the budget runs out first. */
export function* dealLesson(
  lesson: Lesson,
  random: Random,
  budget: Budget,
): Work<{ options: Options; layout: Layout } | undefined> {
  const recipe = RECIPES[lesson];
  for (;;) {
    const tried = yield* withinBudget(budget, randomPosition(recipe, random));
    if (!tried) return undefined;
    const { field, position, knowledge } = tried;
    yield;
    if (!(yield* needsLessonIdea(lesson, field, position, budget))) continue;
    const given = allCells(position).map((cell): Cover => {
      if (position.numbers[cell] !== HIDDEN) return "open";
      const isFlagged = recipe.flagged && knowledge.findings[cell] === MINE;
      return isFlagged ? "flag" : "hidden";
    });
    const board = classicOptions(position);
    const options: Options = {
      ...board,
      source: { kind: "lesson", lesson, given },
    };
    return { options, layout: field.layout };
  }
}

/** The mines keep to one side of the board, so that the rest opens up to a wall. */
function* randomPosition(
  recipe: Recipe,
  random: Random,
): Steps<{ field: Field; position: Position; knowledge: Knowledge }> {
  const size = { width: 7 + random(3), height: 5 + random(3) };
  const [isAcross, isFirst] = [random(2) === 0, random(2) === 0];
  const band = allCells(size).filter((cell) => {
    const seen = isFirst ? cell : cellCount(size) - 1 - cell;
    return isAcross
      ? rowOf(size, seen) < recipe.depth
      : columnOf(size, seen) <= recipe.depth;
  });
  const { lucky = 0 } = recipe;
  const drawn = sample(random, band, lucky + recipe.mines + random(2));
  const layout = layoutOfMines(size, drawn.slice(lucky));
  const game = newGame(
    classicOptions({ ...size, mines: layout.mines.length }),
    0,
    layout,
  );
  const corner = isFirst ? cellCount(size) - 1 : 0;
  for (const cell of [corner, ...drawn.slice(0, lucky)]) {
    play(game, { verb: "open", cell }, 0);
  }
  yield 5000;

  const field = fieldOf(layout);
  const position = positionOf(see(game, 0));
  const knowledge = yield* knowledgeOf(position);
  yield* deduce(
    knowledge,
    recipe.solved && ((cell) => position.numbers[cell] = field.numbers[cell]),
    recipe.solved === "pairs",
  );
  return { field, position, knowledge };
}
