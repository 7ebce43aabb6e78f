import type { Cell } from "../board/grid.ts";
import type { Random } from "../random.ts";
import type { Steps } from "./budget.ts";
import { isSolvedByCount, knowledgeAtStart } from "./clear.ts";
import { deduce } from "./deduce.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "./knowledge.ts";
import type { Minefield } from "./minefield.ts";
import { ringSize } from "./ring.ts";

/** A layout that is still stuck after this many plays is given up. */
const MAX_PLAYS = 60;

/** Random tries at finding a cell, before the board is searched in order. */
const PROBES = 24;

/** One play through the board. */
type Play = {
  readonly field: Minefield;
  readonly knowledge: Knowledge;
  readonly random: Random;
};

/**
 * Plays the board, moving mines wherever deduction gets stuck, and returns whether
 * it became a no-guess board. A move changes numbers that earlier deductions
 * rested on, so only a play from the start that moves nothing counts.
 */
export function* moveMines(field: Minefield, random: Random): Steps<boolean> {
  for (let plays = 0; plays < MAX_PLAYS; plays++) {
    const play = { field, knowledge: knowledgeAtStart(field), random };
    yield 200 + (play.knowledge.unknownCells >> 3);
    yield* deduce(play.knowledge, field.open);
    if (isSolvedByCount(play.knowledge)) return true;
    do {
      if (!(yield* makeNumberDecidable(play))) return false;
      yield* deduce(play.knowledge, field.open);
    } while (!isSolvedByCount(play.knowledge));
  }
  return false;
}

/** Makes the unknown cells around one number all safe, or all mines. */
function* makeNumberDecidable(play: Play): Steps<boolean> {
  const { field, knowledge } = play;
  const { unknown, minesNeeded, rings, findings } = knowledge;
  const number = yield* find(play, (cell) => unknown[cell] !== 0);
  if (number === undefined) return yield* openMineWall(play);

  const cells = rings.cells(number, unknown[number]);
  const fills = shouldFill(
    play,
    minesNeeded[number],
    ringSize(unknown[number]),
  );
  for (const cell of cells) {
    if (field.isMine(cell) === fills) continue;
    const canSwap = (other: Cell): boolean =>
      field.isMine(other) === fills && !cells.includes(other) &&
      !field.spared.includes(other);
    // A swap with an inner cell disturbs no number that is already open.
    const other = (yield* find(play, (at) =>
      knowledge.isInner(at) && canSwap(at))) ??
      (yield* find(play, (at) => findings[at] !== UNKNOWN && canSwap(at))) ??
      (yield* find(play, canSwap));
    if (other === undefined) return false;
    flip(play, cell);
    flip(play, other);
  }
  return true;
}

/**
 * Filling and emptying take turns so as to keep the unknown cells as dense as
 * the board: emptying alone would sweep the mines into a heap at the far end.
 */
function shouldFill(play: Play, minesNeeded: number, room: number): boolean {
  const { field, knowledge } = play;
  if (2 * minesNeeded < room) return false;
  return knowledge.minesLeft * knowledge.findings.length >
    field.mines * knowledge.unknownCells;
}

/** Moves a mine from a wall that seals off the unknown cells to behind it. */
function* openMineWall(play: Play): Steps<boolean> {
  const { field, knowledge } = play;
  const { findings, rings } = knowledge;
  const touches = (cell: Cell, finding: number): boolean =>
    rings.cells(cell)
      .some((other) => findings[other] === finding);
  const isWall = (cell: Cell): boolean =>
    findings[cell] === MINE && touches(cell, SAFE);

  const wall =
    (yield* find(play, (at) => isWall(at) && touches(at, UNKNOWN))) ??
      (yield* find(play, isWall));
  const behind = yield* find(
    play,
    (at) =>
      findings[at] === UNKNOWN && !field.isMine(at) &&
      !field.spared.includes(at),
  );
  if (wall === undefined || behind === undefined) return false;
  flip(play, wall);
  flip(play, behind);
  return true;
}

/** Lays or lifts a mine, and keeps what is known true to the new layout. */
function flip({ field, knowledge }: Play, cell: Cell): void {
  const { findings, unknown, minesNeeded, rings } = knowledge;
  field.flip(cell);
  const change = field.isMine(cell) ? 1 : -1;
  if (findings[cell] === UNKNOWN) {
    for (const number of rings.cells(cell)) {
      if (unknown[number] === 0) continue;
      minesNeeded[number] += change;
      knowledge.changed.push(number);
    }
    return;
  }
  knowledge.minesLeft -= change;
  if (field.isMine(cell)) {
    findings[cell] = MINE;
    unknown[cell] = minesNeeded[cell] = 0;
  } else {
    findings[cell] = SAFE;
    knowledge.toOpen.push(cell);
  }
}

/** Some cell that passes the test, if any does. */
function* find(
  { knowledge, random }: Play,
  passes: (cell: Cell) => boolean,
): Steps<Cell | undefined> {
  const cells = knowledge.findings.length;
  let cell = 0;
  let tries = 0;
  do {
    cell = tries < PROBES ? random(cells) : (cell + 1) % cells;
    if (++tries % 1000 === 0) yield 2000;
  } while (!passes(cell) && tries < PROBES + cells);
  yield 100 + 2 * (tries % 1000);
  return passes(cell) ? cell : undefined;
}
