import type { Cell } from "../board/grid.ts";
import type { Game } from "../rules/game.ts";
import type { Outcome, TimedMove } from "../rules/move.ts";
import { play } from "../rules/play.ts";
import { copyGame, rewound } from "../rules/state.ts";
import { see, type View } from "../rules/view.ts";
import type { Work } from "../work.ts";

/**
 * An ended game, to be watched. The views get this, so it holds no `Game`: each
 * step is a `View`, and the games behind them stay inside `stepsFrom`.
 */
export type Replay = {
  /** The game after all of its moves. A recording's may be unfinished. */
  readonly ended: View;
  /** The game clock at the end, without penalties. */
  readonly clockMs: number;
  readonly moves: readonly TimedMove[];
  /** About how much memory it takes. */
  readonly bytes: number;
  /** The steps from one on to the last, each worked out from the one before. */
  stepsFrom(first: number): Work<IterableIterator<ReplayStep>>;
};

/** A game after some of its moves. */
export type ReplayStep = {
  /** How many moves have been played, so 0 at the start. */
  readonly number: number;
  readonly view: View;
  readonly outcome?: Outcome;
};

/** A game as it stood after some of its moves. */
export function* replayed(game: Game, moves: readonly TimedMove[]): Work<Game> {
  return yield* playedOn(rewound(game), moves);
}

function* playedOn(game: Game, moves: readonly TimedMove[]): Work<Game> {
  for (const { move, elapsedMs } of moves) {
    play(game, move, elapsedMs);
    yield;
  }
  return game;
}

/** How many of a game's moves lead to the last ending that an undo took back, if any. */
export function* movesToUndoneEnding(
  game: Game,
  moves: readonly TimedMove[],
): Work<number | undefined> {
  const lastUndo = moves.findLastIndex(({ move }) => move.verb === "undo");
  const past = rewound(game);
  let count: number | undefined;
  for (let at = 0; at < lastUndo; at++) {
    play(past, moves[at].move, moves[at].elapsedMs);
    if (past.result) count = at + 1;
    yield;
  }
  return count;
}

export function* replayOf(
  ended: Game,
  moves: readonly TimedMove[],
): Work<Replay> {
  // A copy of the game is kept every `spacing` moves. Reaching a step then costs
  // less than drawing it, and the copies take about as much memory as the moves.
  const spacing = Math.max(32, ended.covers.length >> 3);
  const checkpoints = [rewound(ended)];
  for (let to = spacing; to <= moves.length; to += spacing) {
    const game = copyGame(checkpoints.at(-1)!);
    checkpoints.push(yield* playedOn(game, moves.slice(to - spacing, to)));
  }
  const replay: Replay = {
    ended: see(ended, ended.movedAt),
    clockMs: ended.elapsedMs,
    moves,
    bytes: 48 * ended.covers.length + 160 * moves.length,
    *stepsFrom(first) {
      const played = Math.max(0, first - 1);
      const nearest = Math.floor(played / spacing);
      const game = copyGame(checkpoints[nearest]);
      yield* playedOn(game, moves.slice(nearest * spacing, played));
      return stepsAfter(replay, game, first);
    },
  };
  return replay;
}

/** The number of the last step. Running out of time, or being abandoned, adds one. */
export function lastStep({ ended, moves }: Replay): number {
  const ending = ended.result?.ending;
  return moves.length + Number(ending === "time" || ending === "abandoned");
}

/** The game clock at a step. */
export function timeAt({ clockMs, moves }: Replay, number: number): number {
  return number === 0 ? 0 : moves[number - 1]?.elapsedMs ?? clockMs;
}

function* stepsAfter(
  replay: Replay,
  game: Game,
  first: number,
): Generator<ReplayStep> {
  const last = lastStep(replay);
  for (let number = first; number <= last; number++) {
    const timed = replay.moves[number - 1];
    const outcome = timed && play(game, timed.move, timed.elapsedMs);
    // Only the stored game has the verdict, and an ending that was no move.
    const view = number === last ? replay.ended : see(game, game.movedAt);
    yield { number, view, outcome };
  }
}

export function* stepOf(replay: Replay, number: number): Work<ReplayStep> {
  const [step] = yield* replay.stepsFrom(number);
  return step;
}

/** The first cell that was opened, around which a dealt game laid its mines. */
export function firstOpened(
  ended: Game,
  moves: readonly TimedMove[],
): Cell | undefined {
  const game = rewound(ended);
  // An earlier `open` may have met a flag, and so have done nothing.
  for (const { move, elapsedMs } of moves) {
    const outcome = play(game, move, elapsedMs);
    if (outcome.kind === "opened") return outcome.move.cell;
  }
  return undefined;
}
