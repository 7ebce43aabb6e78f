// The figures by which players compare their games.
import type { Cell } from "../board/grid.ts";
import type { Game } from "../rules/game.ts";
import { type CellMove, isReward, type TimedMove } from "../rules/move.ts";
import { play } from "../rules/play.ts";
import { rewound } from "../rules/state.ts";
import type { Work } from "../work.ts";
import { type ClickCounts, type ClickKind, NO_CLICKS } from "./mouse.ts";
import { BbbvProgress, unitsOf } from "./units.ts";
import { zini } from "./zini.ts";

export type PlayFigures = {
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly openings: number;
  readonly islands: number;
  readonly zini: number;
  readonly humanZini: number;
  readonly clicks: ClickCounts;
  /** The clicks that opened a safe cell, chorded, or first flagged a true mine. */
  readonly effectiveClicks: number;
};

const CLICK_OF: Record<CellMove["verb"], ClickKind> = {
  open: "left",
  flag: "right",
  question: "right",
  unmark: "right",
  detect: "right",
  point: "left",
  bomb: "left",
  chord: "chord",
};

/** Only a recording has clicks outside the board. */
export function* figuresOf(
  ended: Game,
  moves: readonly TimedMove[],
  offBoardClicks = NO_CLICKS,
): Work<PlayFigures> {
  const game = rewound(ended);
  const clicks = { ...offBoardClicks };
  const boards: BoardFigures[] = [];
  let flaggedMines = new Set<Cell>();
  let effectiveClicks = 0;
  for (const { move, elapsedMs } of moves) {
    if (isReward(move.verb)) {
      boards.push(yield* boardFiguresOf(game));
      flaggedMines = new Set();
    }
    const outcome = play(game, move, elapsedMs);
    yield;
    if (!("cell" in move)) continue;
    const { cell } = move;
    clicks[CLICK_OF[move.verb]]++;
    if (outcome.kind === "opened") {
      if (move.verb !== "open" || outcome.cells.length > 0) effectiveClicks++;
    } else if (game.covers[cell] === "flag" && game.field!.mined[cell]) {
      if (!flaggedMines.has(cell)) effectiveClicks++;
      flaggedMines.add(cell);
    }
  }
  const all = yield* boardFiguresOf(game);
  // A game of several boards has the sums over them all.
  for (const name of Object.keys(all) as (keyof BoardFigures)[]) {
    for (const board of boards) all[name] += board[name];
  }
  return { ...all, clicks, effectiveClicks };
}

type BoardFigures = Record<
  Exclude<keyof PlayFigures, "clicks" | "effectiveClicks">,
  number
>;

function* boardFiguresOf(game: Game): Work<BoardFigures> {
  const field = game.field!;
  const units = yield* unitsOf(field);
  return {
    bbbv: units.cells.length,
    solvedBbbv: new BbbvProgress(units).solvedIn(game),
    openings: units.openings,
    islands: units.islands,
    zini: yield* zini(field, units, { isHuman: false }),
    humanZini: yield* zini(field, units, { isHuman: true }),
  };
}

export function totalClicks({ left, right, chord }: ClickCounts): number {
  return left + right + chord;
}
