// Deals a puzzle by playing random boards until every safe cell needs the
// wanted idea.
import { type Field, fieldOf } from "../../board/field.ts";
import { allCells, type Cell, neighbours } from "../../board/grid.ts";
import { type Layout, layoutOfMines } from "../../board/layout.ts";
import { type Random, sample } from "../../random.ts";
import type { Cover } from "../../rules/covers.ts";
import type { Shape } from "../../rules/levels.ts";
import { explain } from "../../solver/explain.ts";
import { hint } from "../../solver/hint.ts";
import { odds } from "../../solver/odds.ts";
import { HIDDEN, type Position } from "../../solver/position.ts";
import type { Idea, Proof } from "../../solver/proof.ts";
import type { Budget, Work } from "../../work.ts";
import { stepsToTell } from "../hint-steps.ts";
import { pairsShowOnly } from "../teaches.ts";
import { type Depth, puzzleRating } from "./rating.ts";

type DealtPuzzle = {
  readonly layout: Layout;
  readonly given: readonly Cover[];
  /** The cells that are provably safe. */
  readonly answers: readonly Cell[];
  readonly rating: number;
};

/** The boards grow with the depth, and at the last the player gets no flags. */
const BOARDS: Record<Depth, Shape & { hasFlags: boolean }> = {
  0: { width: 8, height: 8, mines: 11, hasFlags: true },
  1: { width: 9, height: 9, mines: 15, hasFlags: true },
  2: { width: 10, height: 10, mines: 19, hasFlags: false },
};

/**
 * A puzzle has at least this many cells to choose from for each answer, so that
 * a blind click seldom solves it.
 */
const CHOICES_PER_ANSWER = 2;
const MIN_CHOICES = 6;
/** A puzzle is taken from the middle of a game, when this share of the board is open. */
const MIN_OPEN_SHARE = 0.35;
/** A longer proof could not be read beside the board. */
const MAX_STEPS = 10;
/** What playing a board costs the budget, besides the solver's own work. */
const STEPS_PER_BOARD = 20_000;

/** A board in play. `flags` are the mines that single numbers have shown. */
type Play = { field: Field; position: Position; flags: Set<Cell> };

/** A puzzle in which every safe cell needs this idea; `undefined` if the budget runs out first. */
export function* dealPuzzle(
  idea: Idea,
  depth: Depth,
  random: Random,
  budget: Budget,
): Work<DealtPuzzle | undefined> {
  const { hasFlags, ...shape } = BOARDS[depth];
  while (budget.steps > 0) {
    budget.steps -= STEPS_PER_BOARD;
    const play = openedBoard(shape, random);
    yield;
    const proofs = yield* playUntilNeeded(idea, play, random, budget);
    if (!proofs) continue;
    const given = allCells(shape).map((cell): Cover => {
      if (!isHidden(play, cell)) return "open";
      // Finding the mine is half of a puzzle about one number.
      const isFlagged = hasFlags && idea !== "number" && play.flags.has(cell);
      return isFlagged ? "flag" : "hidden";
    });
    const cells = given.map((cover) => cover === "flag" ? cover : "hidden");
    const steps = Math.min(
      ...proofs.map((proof) => stepsToTell({ cells }, proof).length),
    );
    if (steps > MAX_STEPS) continue;
    return {
      layout: play.field.layout,
      given,
      answers: proofs.map(({ cell }) => cell),
      rating: puzzleRating(idea, steps, choicesIn(play).length),
    };
  }
  return undefined;
}

function openedBoard(shape: Shape, random: Random): Play {
  const cells = allCells(shape);
  const first = random(cells.length);
  const blank = [first, ...neighbours(shape, first)];
  const free = cells.filter((cell) => !blank.includes(cell));
  const mines = sample(random, free, shape.mines);
  const play = {
    field: fieldOf(layoutOfMines(shape, mines)),
    position: { ...shape, numbers: new Int8Array(cells.length).fill(HIDDEN) },
    flags: new Set<Cell>(),
  };
  open(play, first);
  return play;
}

/** Opens what other ideas prove. Gives the proof of each safe cell, once all need this one. */
function* playUntilNeeded(
  idea: Idea,
  play: Play,
  random: Random,
  budget: Budget,
): Work<Proof[] | undefined> {
  const { field, position } = play;
  for (;;) {
    if (idea !== "number") playSingleNumbers(play);
    if (!mayContainPattern(idea, play)) return undefined;
    const chances = yield* odds(position, budget);
    const choices = choicesIn(play);
    if (!chances || choices.length < MIN_CHOICES) return undefined;
    const safe = allCells(position)
      .filter((cell) => isHidden(play, cell) && chances[cell] === 0);
    if (safe.length > 0 && openShare(play) < MIN_OPEN_SHARE) {
      for (const cell of safe) open(play, cell);
      continue;
    }
    const proofs: Proof[] = [];
    for (const cell of safe) {
      const proof = yield* explain(position, cell, false, budget);
      if (proof?.idea !== idea) break;
      proofs.push(proof);
    }
    const isPuzzle = safe.length > 0 && proofs.length === safe.length &&
      safe.length * CHOICES_PER_ANSWER <= choices.length &&
      (yield* hasNoEasierWay(idea, position, budget));
    if (isPuzzle) return proofs;
    // With no safe cell the player guesses, and is lucky.
    const pool = safe.length > 0
      ? safe
      : choices.filter((cell) => !field.mined[cell]);
    if (pool.length === 0) return undefined;
    open(play, safe[proofs.length] ?? pool[random(pool.length)]);
    yield;
  }
}

/** Gives up early on a board that lacks the numbers of a rare pattern. */
function mayContainPattern(idea: Idea, play: Play): boolean {
  if (idea !== "one-two-one" && idea !== "one-two-two-one") return true;
  const { position } = play;
  const around = (cell: Cell): Cell[] => neighbours(position, cell);
  const isWallTwo = (cell: Cell): boolean =>
    position.numbers[cell] === 2 &&
    around(cell).filter((each) => isHidden(play, each)).length === 3 &&
    !around(cell).some((each) => play.flags.has(each));
  const twos = allCells(position).filter(isWallTwo);
  return idea === "one-two-one"
    ? twos.length > 0
    : twos.some((two) => around(two).some((each) => twos.includes(each)));
}

/** A cell may have several proofs, and `explain` gives only one of them. */
function* hasNoEasierWay(
  idea: Idea,
  position: Position,
  budget: Budget,
): Work<boolean> {
  const isPair = idea !== "number" && idea !== "suppose" && idea !== "count";
  if (isPair && !(yield* pairsShowOnly(idea, position, budget))) return false;
  return (yield* hint(position, budget))?.proof?.idea === idea;
}

/** Flags and opens all that follows from one number at a time. */
function playSingleNumbers(play: Play): void {
  const { position, flags } = play;
  const finished = new Set<Cell>();
  for (let before = -1; before < finished.size;) {
    before = finished.size;
    position.numbers.forEach((number, cell) => {
      if (number <= 0 || finished.has(cell)) return;
      const hidden = neighbours(position, cell)
        .filter((each) => isHidden(play, each));
      const rest = hidden.filter((each) => !flags.has(each));
      if (hidden.length === number) rest.forEach((each) => flags.add(each));
      else if (hidden.length - rest.length === number) {
        rest.forEach((each) => open(play, each));
      } else return;
      finished.add(cell);
    });
  }
}

function open(play: Play, cell: Cell): void {
  const { field, position } = play;
  if (!isHidden(play, cell)) return;
  position.numbers[cell] = field.numbers[cell];
  if (field.numbers[cell] > 0) return;
  for (const each of neighbours(position, cell)) open(play, each);
}

function isHidden({ position }: Play, cell: Cell): boolean {
  return position.numbers[cell] === HIDDEN;
}

function openShare({ position: { numbers } }: Play): number {
  return numbers.filter((number) => number !== HIDDEN).length / numbers.length;
}

/** The hidden cells beside numbers, other than the plain mines. */
function choicesIn(play: Play): Cell[] {
  return allCells(play.position).filter((cell) =>
    isHidden(play, cell) && !play.flags.has(cell) &&
    neighbours(play.position, cell).some((each) => !isHidden(play, each))
  );
}
