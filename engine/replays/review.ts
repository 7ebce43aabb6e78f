// What there is to learn from a game. Moves are numbered from 1.
import { judgeMove } from "../learn/advice.ts";
import type { Game, Slip } from "../rules/game.ts";
import { isReward, type TimedMove } from "../rules/move.ts";
import { play } from "../rules/play.ts";
import { hasSolver, rewound } from "../rules/state.ts";
import { type CellState, see, type View } from "../rules/view.ts";
import type { Verdict } from "../solver/judge.ts";
import type { Budget, Work } from "../work.ts";
import { BbbvProgress, unitsOf } from "./units.ts";

export type Guess = Exclude<Verdict, { kind: "safe" }>;

export type Guesses = {
  readonly found: ReadonlyMap<number, Guess>;
  /** The first move that the solver's budget did not reach, if any. */
  readonly unjudgedFrom?: number;
};

export type GameReview = {
  /** Absent in a variant that has no solver. */
  readonly guesses?: Guesses;
  /** Present in a game in turns. */
  readonly slips?: readonly Slip[];
  /** The moves that put a flag on a safe cell. */
  readonly wrongFlags: readonly number[];
  /** The clicks that changed nothing. */
  readonly wasted: readonly number[];
  /** The moves with the longest waits before them, the longest first. */
  readonly hesitations: readonly { move: number; waitMs: number }[];
  /** The 3BV that is solved at the start, and after each move. */
  readonly solved: readonly number[];
};

const HESITATIONS = 3;

export function* reviewOf(
  ended: Game,
  moves: readonly TimedMove[],
  budget: Budget,
): Work<GameReview> {
  const game = rewound(ended);
  let progress = new BbbvProgress(yield* unitsOf(game.field!));
  let onEarlierBoards = 0;
  const wrongFlags: number[] = [];
  const wasted: number[] = [];
  const solved = [progress.solvedIn(game)];
  for (const [at, { move, elapsedMs }] of moves.entries()) {
    const outcome = play(game, move, elapsedMs);
    const { kind } = outcome;
    if (isReward(move.verb)) {
      onEarlierBoards = solved[at];
      progress = new BbbvProgress(yield* unitsOf(game.field!));
    }
    if (kind === "wasted" || kind === "mismatch") wasted.push(at + 1);
    if (kind === "marked" && outcome.mark === "flag") {
      if (!game.field!.mined[outcome.cell]) wrongFlags.push(at + 1);
    }
    solved.push(
      onEarlierBoards +
        progress.solvedIn(game, kind === "opened" ? outcome.cells : []),
    );
    yield;
  }
  const guesses = hasSolver(ended.options)
    ? yield* guessesOf(ended, moves, budget)
    : undefined;
  const { turns } = ended.options.variant;
  const slips = turns && (yield* turns.review(ended, moves, budget));
  return {
    guesses,
    slips,
    wrongFlags,
    wasted,
    hesitations: slowest(moves),
    solved,
  };
}

function slowest(moves: readonly TimedMove[]): GameReview["hesitations"] {
  const longest: GameReview["hesitations"][number][] = [];
  moves.forEach(({ elapsedMs }, at) => {
    const waitMs = elapsedMs - (moves[at - 1]?.elapsedMs ?? 0);
    if (waitMs <= (longest[HESITATIONS - 1]?.waitMs ?? 0)) return;
    longest.push({ move: at + 1, waitMs });
    longest.sort((a, b) => b.waitMs - a.waitMs).splice(HESITATIONS);
  });
  return longest;
}

/** Every move that opened a cell which was not provably safe. */
export function* guessesOf(
  ended: Game,
  moves: readonly TimedMove[],
  budget: Budget,
): Work<Guesses> {
  const game = rewound(ended);
  const { numbers } = game.field!;
  const found = new Map<number, Guess>();
  // Calling `see` for each move on a huge board would take longer than all the
  // judging, so one view is updated in place, until a move changes more than cells.
  let seen: View & { cells: CellState[] } | undefined;
  for (const [at, { move, elapsedMs }] of moves.entries()) {
    if (!seen && (move.verb === "open" || move.verb === "chord")) {
      const view = see(game, elapsedMs);
      seen = { ...view, cells: [...view.cells] };
    }
    const outcome = play(game, move, elapsedMs);
    yield;
    if (!seen) continue;
    if (outcome.kind === "marked") seen.cells[outcome.cell] = outcome.mark;
    if (outcome.kind === "opened") {
      const verdict = yield* judgeMove(seen, outcome, budget);
      if (!verdict) return { found, unjudgedFrom: at + 1 };
      if (verdict.kind !== "safe") found.set(at + 1, verdict);
      for (const cell of outcome.cells) seen.cells[cell] = numbers[cell];
      if (outcome.exploded.length > 0) seen = undefined;
    }
    if (!("cell" in move) || game.status !== seen?.status) seen = undefined;
  }
  return { found };
}
