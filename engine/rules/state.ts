// Making a game, changing its cells, and reading how it stands.
import { type Field, fieldOf } from "../board/field.ts";
import { type Cell, cellCount } from "../board/grid.ts";
import { bbbvOf, type Layout } from "../board/layout.ts";
import type { Cover } from "./covers.ts";
import type {
  CoverCounts,
  Ending,
  Game,
  Options,
  Result,
  Round,
  Status,
  Table,
} from "./game.ts";
import { safeCellCount } from "./levels.ts";
import { copySeating, newSeating, type Turns } from "./seating.ts";
import { givenOf } from "./source.ts";

export function newGame(options: Options, now: number, layout?: Layout): Game {
  const field = layout && fieldOf(layout);
  return {
    options,
    field,
    covers: givenOf(options)?.slice() ??
      new Array<Cover>(cellCount(options)).fill("hidden"),
    counts: countCovers(givenOf(options) ?? [], field),
    status: options.variant.startsAtOnce ? "playing" : "ready",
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
    seating: options.variant.seats && newSeating(options),
    variantState: options.variant.initialState,
  };
}

/** A game that can be played on without touching the original. */
export function copyGame(game: Game): Game {
  return {
    ...game,
    covers: game.covers.slice(),
    counts: { ...game.counts },
    seating: game.seating && copySeating(game.seating),
  };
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
  covers.forEach((cover, cell) => countCover(counts, field, cell, cover));
  return counts;
}

/** The one way in which a cell changes. Only an undo closes one again. */
export function setCover(game: Game, cell: Cell, cover: Cover): void {
  const { counts, covers, field, undoHistory } = game;
  if (cover === covers[cell]) return;
  if (undoHistory && !undoHistory.covers.has(cell)) {
    undoHistory.covers.set(cell, covers[cell]);
  }
  countCover(counts, field, cell, covers[cell], -1);
  covers[cell] = cover;
  countCover(counts, field, cell, cover);
}

function countCover(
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

export function lives(game: Game): number {
  return Math.max(0, game.options.variant.lives(game));
}

export function isAllOpen({ options, counts }: Game): boolean {
  return counts.safe === safeCellCount(options);
}

/** A chord can open the last safe cell and a fatal mine at once. */
export function isCleared(game: Game): boolean {
  return isAllOpen(game) && lives(game) > 0 && !game.options.variant.turns;
}

export function scoreOf(game: Game): number {
  return game.options.variant.score(game);
}

export function penaltyMs(game: Game): number {
  return game.options.variant.penaltyMs(game);
}

export function detectors(game: Game): number {
  return game.options.variant.detectors(game);
}

export function roundOf(game: Game): Round | undefined {
  return game.options.variant.rounds?.current(game);
}

export function turnsOf(game: Game): Turns | undefined {
  return game.options.variant.turns?.current(game);
}

/** The status as one seat sees it. In a game with turns, only the loser's seat sees `lost`. */
export function statusFor(game: Game, seat?: number): Status {
  const winner = turnsOf(game)?.winner;
  if (!winner) return game.status;
  return seat === undefined || seat === winner.seat ? "won" : "lost";
}

/** The table in which a game counts, or nothing for a practice game. */
export function tableOf(game: Game): Table | undefined {
  const { source, variant } = game.options;
  const mayCount = source.kind === "dealt" && !game.isMistimed;
  return mayCount ? variant.tableOf(game) : undefined;
}

/** A game before its first move. A replay runs on its own clock, from 0 and without pauses. */
export function rewound(game: Game): Game {
  return game.options.variant.rewound(game);
}

/** Whether the solver may be asked about a game, and so also judges its moves. */
export function hasSolver({ variant }: Options): boolean {
  return variant.verbs.has("hint");
}

export function minesLeft(game: Game): number {
  const { options, counts } = game;
  if (isCleared(game)) return 0;
  const exploded = options.variant.survivesMines ? counts.exploded : 0;
  return options.mines - counts.flag - counts.detected - exploded;
}

export function endGame(game: Game, ending: Ending): Result {
  const { field, options, covers } = game;
  const { bbbv, solved } = field
    ? bbbvOf(options, field.layout.mines, (cell) => covers[cell] === "open")
    : { bbbv: 0, solved: 0 };
  game.status = ending === "cleared" ? "won" : "lost";
  game.result = { ending, endedAt: game.movedAt, bbbv, solvedBbbv: solved };
  return game.result;
}

/** Whether a game has moves, and has not ended. */
export function isInProgress(
  { moves, result }: Pick<Game, "moves" | "result">,
): boolean {
  return moves > 0 && !result;
}
