// The hard computer's choice: it weighs the mines that a cell may bring against
// those that a miss would hand to the opponent.
import { type Cell, neighbours } from "../../board/grid.ts";
import { type Random, sample } from "../../random.ts";
import type { Steps } from "../../solver/budget.ts";
import {
  type Knowledge,
  knowledgeOf,
  MINE,
  SAFE,
} from "../../solver/knowledge.ts";
import { type LayoutOdds, requireLayouts, solve } from "../../solver/weigh.ts";
import type { Sight } from "./sight.ts";

/** About how many mines the opponent takes from an opening. */
const COST_OF_A_BLANK = 5;
/** How many of the most promising cells are looked at, and how many quiet ones. */
const CANDIDATES = 4;
/** Numbers that a cell shows more seldom than this are not looked into. */
const NEGLIGIBLE = 0.02;

export function* bestByLookahead(sight: Sight, random: Random): Steps<Cell> {
  const knowledge = yield* knowledgeOf(sight.position);
  const now = requireLayouts(yield* solve(knowledge));
  let best = { cell: sight.hidden[0], value: -Infinity };
  for (const cell of candidates(sight, now, random)) {
    const value = yield* valueOf(cell, sight, knowledge, now);
    if (value > best.value) best = { cell, value };
  }
  return best.cell;
}

function candidates(
  { hidden, position }: Sight,
  { chances }: LayoutOdds,
  random: Random,
): Set<Cell> {
  // Shuffled, so that equal cells are not always taken from the top left.
  const cells = sample(random, hidden, hidden.length);
  const blankness = (cell: Cell): number =>
    [cell, ...neighbours(position, cell)].reduce(
      (all, each) => all * (1 - chances[each]),
      1,
    );
  const worth = new Map(
    cells.map((
      cell,
    ) => [cell, chances[cell] - COST_OF_A_BLANK * blankness(cell)]),
  );
  // The number of a cell with many unknown neighbours tells the opponent little.
  const isQuiet = (cell: Cell): boolean =>
    neighbours(position, cell).filter((each) =>
      chances[each] > 0 && chances[each] < 1
    ).length >= 5;
  const ranked = cells.sort((a, b) => worth.get(b)! - worth.get(a)!);
  return new Set([
    ...ranked.slice(0, CANDIDATES),
    ...ranked.filter(isQuiet).slice(0, CANDIDATES),
    // A cell that is surely safe and tells nothing passes the turn at no cost.
    ...ranked.filter((cell) => chances[cell] === 0).slice(0, CANDIDATES / 2),
  ]);
}

/** The mines that opening a cell brings, less those that it gives away. */
function* valueOf(
  cell: Cell,
  sight: Sight,
  knowledge: Knowledge,
  now: LayoutOdds,
): Steps<number> {
  const others = sight.hidden.filter((each) => each !== cell);
  const chance = now.chances[cell];
  let value = 0;
  if (chance > 0) {
    const hit = knowledge.copy();
    hit.decide(cell, MINE);
    value += chance *
      (1 + minesToTake(others, requireLayouts(yield* solve(hit))));
  }
  const around = neighbours(sight.position, cell);
  const least = around.filter((each) => now.chances[each] === 1).length;
  let untried = 1 - chance;
  for (
    let number = least;
    number <= around.length && untried > NEGLIGIBLE;
    number++
  ) {
    const miss = knowledge.copy();
    if (miss.findings[cell] !== SAFE) miss.decide(cell, SAFE);
    miss.read(cell, number);
    yield 300 + now.chances.length;
    const next = yield* solve(miss);
    if (!next) continue;
    const share = Math.exp(next.logLayouts - now.logLayouts);
    untried -= share;
    value -= share *
      (number === 0 ? COST_OF_A_BLANK : minesToTake(others, next));
  }
  return value;
}

/** What the player to move can count on: the certain mines, and the edge that their best guess has. */
function minesToTake(hidden: readonly Cell[], { chances }: LayoutOdds): number {
  let [certain, likeliest] = [0, 0];
  for (const cell of hidden) {
    if (chances[cell] === 1) certain++;
    else likeliest = Math.max(likeliest, chances[cell]);
  }
  return certain + Math.max(0, 2 * likeliest - 0.5);
}
