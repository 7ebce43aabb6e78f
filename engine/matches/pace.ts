// The pace of a ghost or a computer racer, which is fixed before the race. Its
// progress is looked up by the clock, so no moves have to be played.
import type { Game, Options } from "../rules/game.ts";
import { safeCellCount } from "../rules/levels.ts";
import type { TimedMove } from "../rules/move.ts";
import { play } from "../rules/play.ts";
import { rewound } from "../rules/state.ts";
import type { Work } from "../work.ts";

/** The clock, in ms, at 1%, 2% and so on. A run that did not finish has fewer than 100. */
export type Pace = readonly number[];

/** How many safe cells were open at some reading of the clock. */
export type Split = { readonly elapsedMs: number; readonly opened: number };

/** The share of the safe cells that is open, apart from those that an opening gave. */
export function percentOpen(
  options: Options,
  opened: number,
  given = 0,
): number {
  const toOpen = safeCellCount(options) - given;
  return Math.floor(100 * Math.max(0, opened - given) / toOpen);
}

export function paceOf(
  options: Options,
  splits: readonly Split[],
  given = 0,
): Pace {
  const pace: number[] = [];
  for (const { elapsedMs, opened } of splits) {
    const percent = percentOpen(options, opened, given);
    while (pace.length < percent) pace.push(Math.round(elapsedMs));
  }
  return pace;
}

export function* paceOfGame(
  ended: Game,
  moves: readonly TimedMove[],
  given = 0,
): Work<Pace> {
  const game = rewound(ended);
  const splits: Split[] = [];
  for (const { move, elapsedMs } of moves) {
    play(game, move, elapsedMs);
    splits.push({ elapsedMs, opened: game.counts.safe });
    yield;
  }
  return paceOf(ended.options, splits, given);
}

export function percentAt(pace: Pace, clockMs: number): number {
  return pace.findLastIndex((ms) => ms <= clockMs) + 1;
}

/** The time in which it cleared the board, if it did. */
export function finishMs(pace: Pace): number | undefined {
  return pace.at(99);
}

export function isStillRunning(pace: Pace, clockMs: number): boolean {
  return percentAt(pace, clockMs) < pace.length;
}
