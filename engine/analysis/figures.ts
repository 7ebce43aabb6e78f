// The figures by which players compare their games.
import type { Cell } from "../board/grid.ts";
import type { Game } from "../rules/game.ts";
import type { CellMove, TimedMove } from "../rules/move.ts";
import { play } from "../rules/play.ts";
import type { Work } from "../work.ts";
import { type ClickCounts, type ClickKind, NO_CLICKS } from "./mouse.ts";
import { rewound } from "./replay.ts";
import { Solving, unitsOf } from "./units.ts";
import { zini } from "./zini.ts";

export type PlayFigures = {
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly openings: number;
  readonly islands: number;
  readonly zini: number;
  readonly humanZini: number;
  readonly clicks: ClickCounts;
  /** Those that opened a safe cell, chorded, or first flagged a true mine. */
  readonly effectiveClicks: number;
};

const CLICK_OF: Record<CellMove["verb"], ClickKind> = {
  open: "left",
  flag: "right",
  question: "right",
  unmark: "right",
  detect: "right",
  chord: "chord",
};

/** `strays` are the clicks beside the board, which only a recording has. */
export function* figuresOf(
  ended: Game,
  moves: readonly TimedMove[],
  strays = NO_CLICKS,
): Work<PlayFigures> {
  const game = rewound(ended);
  const field = game.field!;
  const clicks = { ...strays };
  const flaggedMines = new Set<Cell>();
  let opened = 0;
  for (const { move, elapsedMs } of moves) {
    const outcome = play(game, move, elapsedMs);
    yield;
    if (!("cell" in move)) continue;
    clicks[CLICK_OF[move.verb]]++;
    if (outcome.kind === "opened") {
      if (move.verb !== "open" || outcome.cells.length > 0) opened++;
    } else if (game.covers[move.cell] === "flag" && field.mined[move.cell]) {
      flaggedMines.add(move.cell);
    }
  }

  const units = yield* unitsOf(field);
  return {
    bbbv: units.cells.length,
    solvedBbbv: new Solving(units).solvedIn(game),
    openings: units.openings,
    islands: units.islands,
    zini: yield* zini(field, units, { isHuman: false }),
    humanZini: yield* zini(field, units, { isHuman: true }),
    clicks,
    effectiveClicks: opened + flaggedMines.size,
  };
}

export function totalOf({ left, right, chord }: ClickCounts): number {
  return left + right + chord;
}
