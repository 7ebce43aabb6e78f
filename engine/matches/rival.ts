// The computer as a racer. Its whole run is worked out when the board is dealt.
import { squaredDistance } from "../board/distance.ts";
import { allCells, type Cell, neighbours } from "../board/grid.ts";
import type { SharedBoard } from "../board/layout.ts";
import type { Random } from "../random.ts";
import type { Game, Options } from "../rules/game.ts";
import { play } from "../rules/play.ts";
import { gameWithStartOpened } from "../rules/shared-board.ts";
import type { Work } from "../work.ts";
import { type Pace, paceOf, type Split } from "./pace.ts";

/** `own` takes about as long as the host's recent wins did. */
export const RIVALS = ["slow", "steady", "fast", "own"] as const;
type RivalSpeed = typeof RIVALS[number];

export type Rival = {
  readonly computer: RivalSpeed;
  /** The races that it won before this rematch. */
  readonly wins: number;
  /** Absent until the board is dealt. */
  readonly pace?: Pace;
};

/** `own` has the slow rival's speed until the host has won at this level. */
const MS_PER_CLICK = { slow: 3000, steady: 1200, fast: 550, own: 3000 };
/** A run takes up to this many percent more or less than its speed says. */
const VARIATION_PERCENT = 8;

// What a click costs, where an easy click in the same place costs 1.
const COST_PER_CELL_MOVED = 0.15;
const COST_OF_THINKING = 3;

/** `usualMs` is the host's usual time at this level, if they have one. */
export function* rivalPace(
  speed: RivalSpeed,
  { options, board, usualMs }: {
    options: Options;
    board: SharedBoard;
    usualMs?: number;
  },
  random: Random,
): Work<Pace> {
  const { game } = gameWithStartOpened(options, board, 0);
  const given = game.counts.safe;
  const efforts: { effort: number; opened: number }[] = [];
  let [last, effort] = [board.start, 0];
  while (!game.result) {
    const { cell, cost } = nextClick(game, last, random);
    play(game, { verb: "open", cell }, 0);
    [last, effort] = [cell, effort + cost];
    efforts.push({ effort, opened: game.counts.safe });
    yield;
  }
  const plannedMs = (speed === "own" && usualMs) ||
    MS_PER_CLICK[speed] * efforts.length;
  const variation = 1 +
    (random(2 * VARIATION_PERCENT + 1) - VARIATION_PERCENT) / 100;
  const msPerEffort = plannedMs * variation / effort;
  const splits = efforts.map(({ effort, opened }): Split => ({
    elapsedMs: effort * msPerEffort,
    opened,
  }));
  return paceOf(options, splits, given);
}

/** The nearest cell that one number shows to be safe. Failing that, another safe cell, which costs thinking time. */
function nextClick(
  game: Game,
  last: Cell,
  random: Random,
): { cell: Cell; cost: number } {
  const { options, covers } = game;
  const isOpen = (cell: Cell): boolean => covers[cell] === "open";
  const safe = allCells(options).filter((cell) =>
    !isOpen(cell) && !game.field!.mined[cell]
  );
  const onEdge = safe.filter((cell) => neighbours(options, cell).some(isOpen));
  const plain = onEdge.filter((cell) => isPlainlySafe(game, cell));
  const distance = (cell: Cell): number =>
    Math.sqrt(squaredDistance(options, cell, last));
  const cell = [plain, onEdge, safe].find((cells) => cells.length > 0)!
    .reduce((a, b) => distance(b) < distance(a) ? b : a);
  const cost = 1 + COST_PER_CELL_MOVED * distance(cell) +
    (plain.length > 0 ? 0 : COST_OF_THINKING);
  return { cell, cost: cost * (50 + random(101)) / 100 };
}

/** Whether it touches a number whose mines are each forced by some one number. */
function isPlainlySafe({ options, covers, field }: Game, cell: Cell): boolean {
  const around = (at: Cell, isOpen: boolean): Cell[] =>
    neighbours(options, at).filter((each) =>
      (covers[each] === "open") === isOpen
    );
  const isForcedMine = (at: Cell): boolean =>
    around(at, true).some((number) =>
      around(number, false).length === field!.numbers[number]
    );
  return around(cell, true).some((number) =>
    around(number, false).filter(isForcedMine).length === field!.numbers[number]
  );
}
