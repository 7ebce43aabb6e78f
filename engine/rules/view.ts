import type { Item } from "../board/field.ts";
import { type Cell, neighbours, sizeOf } from "../board/grid.ts";
import { HIDDEN, type Position } from "../solver/position.ts";
import { elapsedMs } from "./clock.ts";
import type { Mark } from "./covers.ts";
import { isInTime } from "./days.ts";
import type { Game, Options, Result, Round, Status, Table } from "./game.ts";
import { copySeating, type Seating, type Turns } from "./seating.ts";
import { dailySourceOf, hasFairGuesses, startCellOf } from "./source.ts";
import {
  detectors,
  isCleared,
  lives,
  minesLeft,
  penaltyMs,
  roundOf,
  scoreOf,
  statusFor,
  tableOf,
  turnsOf,
} from "./state.ts";

/** How a cell looks. A number is an open cell's count of mines around it. */
export type CellState =
  | Mark
  | number
  | "mine"
  | "exploded"
  | "wrong-flag"
  | "detected"
  | "found";

/** All that the player may know. Pages are drawn from this alone, so they cannot leak a mine. */
export type View = {
  readonly options: Options;
  readonly status: Status;
  readonly version: number;
  readonly cells: readonly CellState[];
  /** The items that have been uncovered. */
  readonly found: ReadonlyMap<Cell, Item>;
  readonly minesLeft: number;
  readonly lives: number;
  readonly score: number;
  readonly round?: Round;
  readonly detectors: number;
  readonly elapsedMs: number;
  readonly idleMs: number;
  readonly moves: number;
  readonly clicks: number;
  readonly lastCell?: Cell;
  readonly dealt: boolean;
  /** The cell to begin with, until a cell has been opened. */
  readonly start?: Cell;
  /** Where the game is ranked; absent for practice. */
  readonly table?: Table;
  /** It is a daily game that can still add to the streak: unaided, and before the deadline. */
  readonly mayEarnDay: boolean;
  readonly isMistimed?: true;
  readonly showsHint: boolean;
  readonly hintPart?: Game["hintPart"];
  readonly showsOdds: boolean;
  readonly result?: Result;
  /** Once a game with fair guesses has ended: how many were forced. */
  readonly forcedGuesses?: number;
  /** For a shared game: who did what, and the seat of whoever looks, if they have one. */
  readonly seating?: Seating;
  readonly seat?: number;
  readonly turns?: Turns;
};

export function see(game: Game, now: number, seat?: number): View {
  const daily = dailySourceOf(game.options);
  const paused = game.status === "paused";
  const isPastStart = game.counts.safe > 0 || game.result !== undefined;
  const found = new Map<Cell, Item>();
  for (const [cell, item] of game.field?.items ?? []) {
    if (!paused && game.covers[cell] === "open") found.set(cell, item);
  }
  return {
    options: game.options,
    status: statusFor(game, seat),
    version: game.version,
    cells: game.covers.map((_, cell) =>
      paused ? "hidden" : cellState(game, cell)
    ),
    found,
    minesLeft: minesLeft(game),
    lives: lives(game),
    score: scoreOf(game),
    round: roundOf(game),
    detectors: detectors(game),
    elapsedMs: elapsedMs(game, now) + penaltyMs(game),
    idleMs: now - game.movedAt,
    moves: game.moves,
    clicks: game.clicks,
    lastCell: paused ? undefined : game.lastCell,
    dealt: game.field !== undefined,
    start: isPastStart || paused ? undefined : startCellOf(game.options),
    table: tableOf(game),
    mayEarnDay: daily !== undefined && !game.helped &&
      isInTime(daily, game.result?.endedAt ?? now),
    isMistimed: game.isMistimed,
    showsHint: game.showsHint,
    hintPart: game.hintPart,
    showsOdds: game.showsOdds && !paused && !game.result,
    result: game.result,
    forcedGuesses: game.result && hasFairGuesses(game.options)
      ? game.forcedGuesses ?? 0
      : undefined,
    seating: game.seating && copySeating(game.seating),
    seat,
    turns: turnsOf(game),
  };
}

function cellState(game: Game, cell: Cell): CellState {
  const { field } = game;
  const cover = game.covers[cell];
  if (cover === "open") {
    if (field && !field.mined[cell]) return field.numbers[cell];
    return game.options.variant.turns ? "found" : "exploded";
  }
  if (!field || cover === "detected") return cover;
  const { clearedMines, showsMinesAfterLoss } = game.options.variant;
  if (isCleared(game)) return clearedMines;
  if (!game.result || !showsMinesAfterLoss) return cover;
  if (!field.mined[cell]) return cover === "flag" ? "wrong-flag" : cover;
  return cover === "flag" ? "flag" : "mine";
}

export function changedCells(before: View, after: View): Cell[] {
  const changed: Cell[] = [];
  after.cells.forEach((state, cell) => {
    if (state !== before.cells[cell]) changed.push(cell);
  });
  return changed;
}

/** What the solver may know: the open numbers, and not even the flags. */
export function positionOf({ options, cells }: View): Position {
  const numbers = new Int8Array(cells.length);
  cells.forEach((state, cell) => {
    numbers[cell] = typeof state === "number" ? state : HIDDEN;
  });
  const start = startCellOf(options);
  const isAhead = start !== undefined && numbers[start] === HIDDEN;
  return {
    ...sizeOf(options),
    mines: options.mines,
    numbers,
    start: isAhead ? start : undefined,
  };
}

/** Whether a cell looks as if it could still be opened. */
export function isHidden(state: CellState): boolean {
  return state === "hidden" || state === "question";
}

export function countHidden(view: View): number {
  return view.cells.filter(isHidden).length;
}

/** How many flags lie on safe cells, if they are all that keeps a game from being won. */
export function spareFlags(view: View): number {
  const isStuck = view.status === "playing" && view.minesLeft < 0 &&
    countHidden(view) === 0;
  return isStuck ? -view.minesLeft : 0;
}

/** Whether a cell is a number with all of its mines marked and nothing left to open. */
export function isNumberFinished(
  { options, cells }: View,
  cell: Cell,
): boolean {
  const number = cells[cell];
  if (typeof number !== "number" || number === 0) return false;
  const covered = neighbours(options, cell).map((each) => cells[each])
    .filter((state) => typeof state !== "number");
  return covered.length === number && !covered.some(isHidden);
}
