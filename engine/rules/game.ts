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
import { MODES, type Options } from "./options.ts";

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
  /** The server's clock was set back while it ran, so its time is too short. */
  isMistimed?: true;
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
    covers: options.given?.slice() ??
      new Array<Cover>(cellCount(options)).fill("hidden"),
    counts: countCovers(options.given ?? [], field),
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

export function scoreOf(game: Game): number {
  const { journey, counts } = game;
  if (!journey) return counts.safe;
  const isClean = isAllOpen(game) && counts.exploded === 0;
  return journey.points +
    counts.safe * worthOf(journey) * (isClean ? EXPEDITION.cleanFactor : 1);
}

/** Whether a mine can go off and leave the game running. */
export function survivesMines({ mode }: Options): boolean {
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

export function minesLeft({ options, status, counts }: Game): number {
  if (status === "won" || status === "between") return 0;
  // A mine that can only end the game leaves the counter be.
  const exploded = survivesMines(options) ? counts.exploded : 0;
  return options.mines - counts.flag - counts.detected - exploded;
}

export function elapsedMs(game: Game, now: number): number {
  if (game.status !== "playing") return game.elapsedMs;
  // Another instance's clock may be ahead of ours; time never runs backwards.
  const elapsed = game.elapsedMs + Math.max(0, now - game.movedAt);
  return Math.min(elapsed, game.options.limitMs ?? Infinity);
}

/** The moment at which the time runs out, if it is running. */
export function deadline(game: Game): number | undefined {
  const { limitMs } = game.options;
  if (game.status !== "playing" || limitMs === undefined) return undefined;
  return game.movedAt + limitMs - game.elapsedMs;
}

/** Instances' clocks may differ by this much. More is a clock that was set back. */
const MAX_SKEW_MS = 10_000;

function isSetBack(game: Game, now: number): boolean {
  return game.movedAt - now > MAX_SKEW_MS;
}

export function advanceClock(game: Game, now: number): void {
  game.elapsedMs = elapsedMs(game, now);
  if (now > game.movedAt || isSetBack(game, now)) game.movedAt = now;
}

export function finish(game: Game, ending: Ending): void {
  const { field, options, covers } = game;
  const { bbbv, solved } = field
    ? bbbvOf(options, field.layout.mines, (cell) => covers[cell] === "open")
    : { bbbv: 0, solved: 0 };
  game.status = ending === "cleared" ? "won" : "lost";
  game.result = { ending, endedAt: game.movedAt, bbbv, solvedBbbv: solved };
}

/** The game at `now`: the same one, unless its time ran out, or ran backwards. */
export function settled(game: Game, now: number): Game {
  if (game.status === "playing" && isSetBack(game, now)) {
    return {
      ...game,
      movedAt: now,
      isMistimed: true,
      version: game.version + 1,
    };
  }
  const due = deadline(game);
  if (due === undefined || now < due) return game;
  return endedAt(game, due, "time");
}

/** A game that was left for another, once that has begun. A paused one waits. */
export function abandoned(left: Game, now: number): Game {
  const game = settled(left, now);
  const isSpared = game.result !== undefined || game.status === "paused";
  return isSpared ? game : endedAt(game, now, "abandoned");
}

export function endedAt(game: Game, time: number, ending: Ending): Game {
  const over = copyOf(game);
  advanceClock(over, time);
  finish(over, ending);
  over.version++;
  return over;
}

/** Whether there is play in a game that would be lost with it. */
export function isInProgress(
  { moves, result }: Pick<Game, "moves" | "result">,
): boolean {
  return moves > 0 && !result;
}
