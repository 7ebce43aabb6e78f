// How the computer chooses a move in a duel. tests/bench/solver/duels.ts tunes these numbers.
import { allCells, type Cell, neighbours } from "../../board/grid.ts";
import type { Random } from "../../random.ts";
import type { CellMove } from "../../rules/move.ts";
import { bombBlock } from "../../rules/reveal.ts";
import { withinBudget } from "../../solver/budget.ts";
import { odds } from "../../solver/odds.ts";
import type { Budget, Work } from "../../work.ts";
import { type ComputerLevel, DUEL } from "./constants.ts";
import { bestByLookahead } from "./lookahead.ts";
import type { Sight } from "./sight.ts";

/** Easy overlooks what a number proves once in this many moves. */
const EASY_OVERLOOKS_ONE_IN = 4;
/** Easy and Medium drop their bomb once they are this far behind. */
const PANIC_DEFICIT = 4;
/** Hard keeps its bomb until the opponent needs no more mines than this. */
const LAST_CHANCE = 5;

type Chances = Float64Array;

export function* chooseMove(
  level: ComputerLevel,
  sight: Sight,
  random: Random,
  budget: Budget,
): Work<CellMove> {
  const chances = level === "easy"
    ? undefined
    : yield* odds(sight.position, budget);
  // A position that is too tangled for the solver is played by single numbers.
  if (!chances) return easyMove(sight, random);
  const likeliest = pick(
    random,
    withHighest(sight.hidden, (cell) => chances[cell]),
  );
  if (chances[likeliest] === 1) return { verb: "open", cell: likeliest };
  if (sight.mayBomb) {
    const { cell, mines } = richestBlock(sight, chances);
    const isDue = level === "hard"
      ? isTimeToBomb(sight, mines)
      : isFarBehind(sight);
    if (isDue) return { verb: "bomb", cell };
  }
  const better = level === "hard"
    ? yield* withinBudget(budget, bestByLookahead(sight, random))
    : undefined;
  return { verb: "open", cell: better ?? likeliest };
}

function easyMove(sight: Sight, random: Random): CellMove {
  const { mines, safe } = provedBySingleNumbers(sight);
  if (mines.length > 0 && random(EASY_OVERLOOKS_ONE_IN) > 0) {
    return { verb: "open", cell: pick(random, mines) };
  }
  const worthTrying = sight.hidden.filter((cell) => !safe.includes(cell));
  const verb = sight.mayBomb && isFarBehind(sight) ? "bomb" : "open";
  return { verb, cell: pick(random, worthTrying) };
}

function provedBySingleNumbers(
  { position, hidden }: Sight,
): { mines: Cell[]; safe: Cell[] } {
  const [unopened, found] = [new Set(hidden), new Set(position.shownMines)];
  const proved = { mines: [] as Cell[], safe: [] as Cell[] };
  position.numbers.forEach((number, cell) => {
    if (number <= 0) return;
    const around = neighbours(position, cell);
    const unknown = around.filter((each) => unopened.has(each));
    const needed = number - around.filter((each) => found.has(each)).length;
    if (needed === 0) proved.safe.push(...unknown);
    else if (needed === unknown.length) proved.mines.push(...unknown);
  });
  return proved;
}

function isFarBehind({ ownScore, theirScore }: Sight): boolean {
  return theirScore - ownScore >= PANIC_DEFICIT;
}

/** What a bomb uncovers helps the opponent, so it is best when they get no turn to use that. */
function isTimeToBomb(
  { ownScore, theirScore }: Sight,
  expected: number,
): boolean {
  return ownScore + expected >= DUEL.target ||
    DUEL.target - theirScore <= LAST_CHANCE;
}

/** Where a bomb can expect the most mines, and how many. */
function richestBlock(
  { position, hidden }: Sight,
  chances: Chances,
): { cell: Cell; mines: number } {
  const unopened = new Set(hidden);
  const expected = allCells(position).map((centre) =>
    bombBlock(position, centre)
      .reduce((sum, cell) => sum + (unopened.has(cell) ? chances[cell] : 0), 0)
  );
  const mines = Math.max(...expected);
  return { cell: expected.indexOf(mines), mines };
}

function withHighest(
  cells: readonly Cell[],
  value: (cell: Cell) => number,
): Cell[] {
  const highest = Math.max(...cells.map(value));
  return cells.filter((cell) => value(cell) === highest);
}

function pick(random: Random, cells: readonly Cell[]): Cell {
  return cells[random(cells.length)];
}
