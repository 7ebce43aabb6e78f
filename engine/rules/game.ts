import { type Field, fieldOf } from "../board/field.ts";
import { type Cell, cellCount } from "../board/grid.ts";
import { bbbvOf, type Layout } from "../board/layout.ts";
import type { Verdict } from "../solver/judge.ts";
import type { Idea } from "../solver/proof.ts";
import type { Cover } from "./covers.ts";
import {
  EXPEDITION,
  type Journey,
  SETTING_OUT,
  worthOf,
} from "./expedition.ts";
import { MODES } from "./modes.ts";
import type { Options } from "./options.ts";
import { givenOf } from "./source.ts";

/** An expedition is `between` two boards while it waits for a reward to be picked. */
export const STATUSES = [
  "ready",
  "playing",
  "paused",
  "won",
  "lost",
  "between",
] as const;
export type Status = typeof STATUSES[number];

export const ENDINGS = [
  "cleared",
  "mine",
  "time",
  "gave-up",
  "abandoned",
] as const;
export type Ending = typeof ENDINGS[number];

export type Result = {
  readonly ending: Ending;
  readonly endedAt: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  /** What the solver makes of the move that lost the game. */
  readonly verdict?: Verdict;
  /** The safe cells that came open with it, which the verdict has not seen. */
  readonly openedLast?: readonly Cell[];
  /** What its player overlooked, where a safe cell was to be had. */
  readonly missed?: Idea;
  /** The mines that ended the game, where others had gone off before. */
  readonly fatalMines?: readonly Cell[];
};

/** What the last move that changed a cell replaced, and so on backwards. */
export type Trail = {
  readonly covers: Map<Cell, Cover>;
  readonly detectorsSpent: number;
  readonly before?: Trail;
};

/** Running counts of the covers, so that no move has to scan the board. */
export type CoverCounts = Record<
  "safe" | "exploded" | "flag" | "detected" | "suit" | "detector",
  number
>;

export type Game = {
  options: Options;
  /** Absent until the mines are laid. */
  field?: Field;
  readonly covers: Cover[];
  readonly counts: CoverCounts;
  status: Status;
  /** Rises whenever what the player sees changes, the clock aside. */
  version: number;
  moves: number;
  /** The moves that aimed at a cell, wasted ones included. */
  clicks: number;
  pauses: number;
  detectorsSpent: number;
  lastCell?: Cell;
  /** The clock read `elapsedMs` at `movedAt`, the time of the last move. */
  elapsedMs: number;
  movedAt: number;
  helped: boolean;
  showsHint: boolean;
  /** Less than the whole hint: where to look, or a step of its proof, from 1. */
  hintPart?: "nudge" | number;
  showsOdds: boolean;
  /** The mines that came to light in the post that last paused the game. */
  untoldMines?: readonly Cell[];
  /** The server's clock was set back while it ran, so its time is too short. */
  isMistimed?: true;
  /** Its result is the one to beat in a race, so no undo takes it back. */
  isFinal?: true;
  result?: Result;
  journey?: Journey;
  /** It is never stored: playing the game's moves again gives it. */
  trail?: Trail;
};

export function newGame(options: Options, now: number, layout?: Layout): Game {
  const field = layout && fieldOf(layout);
  return {
    options,
    field,
    covers: givenOf(options)?.slice() ??
      new Array<Cover>(cellCount(options)).fill("hidden"),
    counts: countCovers(givenOf(options) ?? [], field),
    status: MODES[options.mode].startsAtOnce ? "playing" : "ready",
    version: 0,
    moves: 0,
    clicks: 0,
    pauses: 0,
    detectorsSpent: 0,
    elapsedMs: 0,
    movedAt: now,
    helped: false,
    showsHint: false,
    showsOdds: false,
    ...MODES[options.mode].goesOn && { journey: SETTING_OUT },
  };
}

/** A game that can be played on without touching the original. */
export function copyOf(game: Game): Game {
  return { ...game, covers: game.covers.slice(), counts: { ...game.counts } };
}

export function countCovers(
  covers: readonly Cover[],
  field?: Field,
): CoverCounts {
  const counts = {
    safe: 0,
    exploded: 0,
    flag: 0,
    detected: 0,
    suit: 0,
    detector: 0,
  };
  covers.forEach((cover, cell) => count(counts, field, cell, cover));
  return counts;
}

/** The one way in which a cell changes. Only an undo closes one again. */
export function setCover(game: Game, cell: Cell, cover: Cover): void {
  const { counts, covers, field, trail } = game;
  if (cover === covers[cell]) return;
  if (trail && !trail.covers.has(cell)) trail.covers.set(cell, covers[cell]);
  count(counts, field, cell, covers[cell], -1);
  covers[cell] = cover;
  count(counts, field, cell, cover);
}

function count(
  counts: CoverCounts,
  field: Field | undefined,
  cell: Cell,
  cover: Cover,
  by = 1,
): void {
  if (cover === "flag" || cover === "detected") counts[cover] += by;
  if (cover !== "open" || !field) return;
  counts[field.mined[cell] ? "exploded" : "safe"] += by;
  const item = field.items.size > 0 && field.items.get(cell);
  if (item) counts[item] += by;
}

export function lives({ options, counts, journey }: Game): number {
  const suits = (journey?.suits ?? 0) + counts.suit;
  return Math.max(0, MODES[options.mode].lives + suits - counts.exploded);
}

export function isAllOpen({ options, counts }: Game): boolean {
  return counts.safe === cellCount(options) - options.mines;
}

/** A chord can open the last safe cell and a fatal mine at once. */
export function isCleared(game: Game): boolean {
  return isAllOpen(game) && lives(game) > 0;
}

export function scoreOf(game: Game): number {
  const { journey, counts } = game;
  if (!journey) return counts.safe;
  const isClean = isAllOpen(game) && counts.exploded === 0;
  return journey.points +
    counts.safe * worthOf(journey) * (isClean ? EXPEDITION.cleanFactor : 1);
}

/** Whether a mine can go off and leave the game running. */
function survivesMines({ mode }: Options): boolean {
  return MODES[mode].items > 0 || MODES[mode].lives > 1;
}

/** The time that mines have cost. It counts, but the game's own clock lacks it. */
export function penaltyMs({ options, counts }: Game): number {
  return MODES[options.mode].penaltyMs * counts.exploded;
}

export function detectors(game: Game): number {
  return (game.journey?.detectors ?? 0) + game.counts.detector -
    game.detectorsSpent;
}

export function minesLeft(game: Game): number {
  const { options, counts } = game;
  if (isCleared(game)) return 0;
  // A mine that can only end the game leaves the counter be.
  const exploded = survivesMines(options) ? counts.exploded : 0;
  return options.mines - counts.flag - counts.detected - exploded;
}

export function finish(game: Game, ending: Ending): Result {
  const { field, options, covers } = game;
  const { bbbv, solved } = field
    ? bbbvOf(options, field.layout.mines, (cell) => covers[cell] === "open")
    : { bbbv: 0, solved: 0 };
  game.status = ending === "cleared" ? "won" : "lost";
  game.result = { ending, endedAt: game.movedAt, bbbv, solvedBbbv: solved };
  return game.result;
}

/** Whether there is play in a game that would be lost with it. */
export function isInProgress(
  { moves, result }: Pick<Game, "moves" | "result">,
): boolean {
  return moves > 0 && !result;
}
