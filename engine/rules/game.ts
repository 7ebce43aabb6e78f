// What a game is. Its variant decides the rules that differ; state.ts and play.ts apply them.
import type { Field, Item } from "../board/field.ts";
import type { Cell } from "../board/grid.ts";
import type { Random } from "../random.ts";
import type { Verdict } from "../solver/judge.ts";
import type { Idea } from "../solver/proof.ts";
import type { Budget, Work } from "../work.ts";
import type { Cover } from "./covers.ts";
import type { Level, Shape } from "./levels.ts";
import type {
  Move,
  Opened,
  Outcome,
  Refusal,
  Reward,
  TimedMove,
  Verb,
} from "./move.ts";
import type { Mover, Seating, Turns } from "./seating.ts";
import type { SecretUntil, Source } from "./source.ts";

/** A game of several boards is `between` two of them until a reward is picked. */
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
  /** A cell was opened that had no mine, in a game that allows no guess. */
  "unproven",
] as const;
export type Ending = typeof ENDINGS[number];

export type Result = {
  readonly ending: Ending;
  readonly endedAt: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  /** The solver's judgement of the move that lost the game. */
  readonly verdict?: Verdict;
  /** The safe cells that the last move opened. The verdict is about the position before them. */
  readonly openedLast?: readonly Cell[];
  /** The idea that would have proved a cell safe, if one was provably safe. */
  readonly missed?: Idea;
  /** The mines that ended the game, where others had gone off before. */
  readonly fatalMines?: readonly Cell[];
};

/** For undo: what the last move that changed a cell replaced, linked to the move before it. */
type UndoHistory = {
  readonly covers: Map<Cell, Cover>;
  readonly detectorsSpent: number;
  readonly before?: UndoHistory;
};

/** Running counts of the covers, so that no move has to scan the board. */
export type CoverCounts = Record<
  "safe" | "exploded" | "flag" | "detected" | "suit" | "detector",
  number
>;

/** The name of a table in the hall of fame. */
export type Table = string;

/** What is chosen before a game starts. None of it is secret. */
export type Options = Shape & {
  readonly variant: Variant;
  readonly level: Level | "custom";
  /** Each cell that a chord opens chords in turn. */
  readonly chain: boolean;
  readonly source: Source;
  readonly secretUntil: SecretUntil;
  readonly limitMs?: number;
  /** The player's name, where the game was started under one. */
  readonly name?: string;
};

export type Game<State = unknown> = {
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
  /** A hint, the odds or an undo was used. */
  helped: boolean;
  showsHint: boolean;
  /** Set when only a part of the hint is shown: the nudge, or a step of its proof, from 1. */
  hintPart?: "nudge" | number;
  /** A switch: it stays on from move to move, until `odds off`. */
  showsOdds: boolean;
  /** The mines that came to light in the post that last paused the game. */
  untoldMines?: readonly Cell[];
  /** With fair guesses: how many were forced, and the cells that an undo has closed again. */
  forcedGuesses?: number;
  closedAgain?: readonly Cell[];
  /** The last move was the warning that the next guess is not protected. */
  isWarned?: true;
  /** The server's clock was set back while it ran, so its time is too short. */
  isMistimed?: true;
  /** Its result is the one to beat in a race, so no undo takes it back. */
  isFinal?: true;
  /** Present once it has ended. */
  result?: Result;
  /** Present if several players share it. */
  seating?: Seating;
  /** What its variant has to remember. Only the variant reads it. */
  variantState: State;
  /** Never stored. Replay the game's moves to rebuild it. */
  undoHistory?: UndoHistory;
};

/** Where a game of several boards stands. */
export type Round = {
  /** The present board's number, from 1. */
  readonly number: number;
  /** The game's version when that board was first shown. */
  readonly since: number;
  /** Between two boards: what can be picked. */
  readonly rewards: readonly Reward[];
};

/** In a game with turns: a move that helped the opponent. Moves are numbered from 1. */
export type Slip = {
  readonly move: number;
  readonly seat: number;
  readonly kind: "passed-over" | "gave-opening";
  /** The mine that was certain, or the blank that was opened. */
  readonly cell: Cell;
};

/** All that one way of playing decides. Each is a file in engine/variants/. */
export type Variant<State = unknown> = {
  /** The value of `mode` in forms, markup and stored games. */
  readonly name: string;
  /** A game is always replayed by the version of the rules that it was played by. */
  readonly version: number;
  readonly verbs: ReadonlySet<Verb>;
  /** A blank cell opens its neighbours, and so the first cell is dealt blank. */
  readonly floods: boolean;
  /** The clock runs from the start, not from the first cell opened. */
  readonly startsAtOnce: boolean;
  /** A mine that has gone off comes off the counter, as the game may go on. */
  readonly survivesMines: boolean;
  readonly showsMinesAfterLoss: boolean;
  /** How the mines look once the board is cleared. */
  readonly clearedMines: "flag" | "mine";
  /**
   * What it is played on: any board, also an imported or a retried one; only
   * boards that it deals itself; or only a board that several players share.
   */
  readonly boards: "any" | "own" | "shared";
  /**
   * Present if it is ranked by points and not by time. It is then started under
   * a name, always with this board, and with this time limit or none.
   */
  readonly scored?: Shape & { readonly limitMs: number };
  /** If present, the clock stops when nobody has moved for so long. */
  readonly clockStopsAfterMs?: number;
  readonly tables: readonly Table[];
  readonly initialState: State;

  /** The table for a game on a dealt board, or nothing if it is practice. */
  tableOf(game: Game<State>): Table | undefined;
  itemsToDeal(state: State): Record<Item, number>;
  lives(game: Game<State>): number;
  detectors(game: Game<State>): number;
  score(game: Game<State>): number;
  /** Time that counts in the result, though it is not on the game's own clock. */
  penaltyMs(game: Game<State>): number;
  /** If present, it alone decides whether a move that opened cells ends the game. Changes `game`. */
  afterOpening?(game: Game<State>, opened: Opened): void;
  /** What follows when a move has opened the last safe cell. Changes `game`. */
  afterClearing(game: Game<State>, opened: Opened): Opened;
  /** The game before its first move, with the mines that its replay needs. */
  rewound(game: Game<State>): Game;

  /** Present if several players share one game. Each move then names its seat. */
  readonly seats?: {
    /** Why a move is not played, given who makes it and what they had seen. */
    refusal(
      game: Game<State>,
      seating: Seating,
      move: Move,
      mover: Mover,
    ): Refusal | undefined;
  };

  /** Present if the seats take turns at hunting the mines, so that clearing the board wins nothing. */
  readonly turns?: {
    current(game: Game<State>): Turns;
    /** Scores a move, and passes the turn or ends the game. Changes `game`. */
    afterMove(game: Game<State>, seat: number, outcome: Outcome): void;
    /** The computer's next move, if it is its turn. */
    computerMove(
      game: Game<State>,
      random: Random,
      budget: Budget,
    ): Work<Move | undefined>;
    review(
      ended: Game<State>,
      moves: readonly TimedMove[],
      budget: Budget,
    ): Work<Slip[]>;
  };

  /** Present if clearing a board leads on to another. */
  readonly rounds?: {
    current(game: Game<State>): Round;
    /** Deals the board that a reward leads to. A replay skips this, as its boards are stored. */
    dealNext(
      game: Game<State>,
      reward: Reward,
      random: Random,
      budget: Budget,
    ): Work<void>;
    /** Takes a reward, and opens the next board's first cell. */
    startNext(game: Game<State>, reward: Reward): Opened;
  };
};
