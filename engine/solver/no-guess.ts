import { type Cell, cellCount, type Size } from "../board/grid.ts";
import type { Random } from "../random.ts";
import type { Budget, Work } from "../work.ts";
import { type Steps, withinBudget, withStepLimit } from "./budget.ts";
import { clearsWithoutGuessing, type Difficulty, gradeBoard } from "./clear.ts";
import { Minefield } from "./minefield.ts";
import { moveMines } from "./move-mines.ts";

/** A little above Expert. Beyond it, hardly any random layout can be cleared. */
const MAX_REDEAL_DENSITY = 0.22;

/** A larger board has more places where deduction gets stuck, whatever its density. */
const MAX_SMALL_BOARD = 600;

/** Enough for hundreds of Expert layouts, where about ten are needed. */
const REDEAL_STEPS_IF_SMALL = 8_000_000;
const REDEAL_STEPS_IF_LARGE = 2_000_000;

/** The mines of a board that deduction alone clears from `start`. */
export function* dealNoGuess(
  size: Size,
  mines: number,
  start: Cell,
  random: Random,
  budget: Budget,
  difficulty?: Difficulty,
): Work<Cell[] | undefined> {
  return yield* withinBudget(
    budget,
    deal(size, mines, start, random, difficulty),
  );
}

function* deal(
  size: Size,
  mines: number,
  start: Cell,
  random: Random,
  difficulty?: Difficulty,
): Steps<Cell[]> {
  const cells = cellCount(size);
  const field = new Minefield(size, mines, start);
  function* dealUntil(isNoGuess: () => Steps<boolean>): Steps<Cell[]> {
    for (;;) {
      field.deal(random);
      yield 300 + 6 * field.mines;
      if (!(yield* isNoGuess())) continue;
      if (!difficulty || difficulty === (yield* gradeBoard(field))) {
        return field.layout();
      }
    }
  }
  yield 200 + 2 * cells;
  // Dealing again until a board works favours no layout, so that is tried first.
  if (mines <= MAX_REDEAL_DENSITY * cells) {
    const redealt = yield* withStepLimit(
      cells <= MAX_SMALL_BOARD ? REDEAL_STEPS_IF_SMALL : REDEAL_STEPS_IF_LARGE,
      dealUntil(() => clearsWithoutGuessing(field)),
    );
    if (redealt) return redealt;
  }
  return yield* dealUntil(() => moveMines(field, random));
}
