import type { Item } from "../board/field.ts";
import type { Cell } from "../board/grid.ts";
import type { Mark } from "./covers.ts";

export const MAX_MOVES_A_POST = 200;
export const MAX_MOVES_A_GAME = 50_000;

export const CELL_VERBS = [
  "open",
  "flag",
  "question",
  "unmark",
  "chord",
  "detect",
  "point",
  "bomb",
] as const;
/** The moves that put the solver's help on the board. */
export const HELP_VERBS = ["nudge", "hint", "why", "odds"] as const;
export const GAME_VERBS = [
  "pause",
  "resume",
  "end",
  "undo",
  ...HELP_VERBS,
  "odds off",
  "claim",
] as const;

/** A player comes to a shared game, or goes. These cannot be typed. */
export type SeatVerb = "join" | "leave";

/** With fair guesses: played in place of an `open` that the solver cannot judge. It cannot be typed. */
type WarnVerb = "warn";

/** The moves that lead from a cleared board to the next. */
export const REWARDS = ["time", "suit", "detector", "bonus"] as const;
export type Reward = typeof REWARDS[number];

export type CellMove = {
  readonly verb: typeof CELL_VERBS[number];
  readonly cell: Cell;
};
export type Move =
  & (CellMove | {
    readonly verb: typeof GAME_VERBS[number] | Reward | SeatVerb | WarnVerb;
  })
  /** In a game that several share: whose move it is. */
  & { readonly seat?: number };

export type Verb = Move["verb"];

export function isReward(verb: string): verb is Reward {
  return REWARDS.some((each) => each === verb);
}

export function isCellVerb(verb: string): verb is CellMove["verb"] {
  return CELL_VERBS.some((each) => each === verb);
}

export function isHelpVerb(verb: string): verb is typeof HELP_VERBS[number] {
  return HELP_VERBS.some((each) => each === verb);
}

/** A move with the game clock's reading when it was played. */
export type TimedMove = { readonly move: Move; readonly elapsedMs: number };

/** Why a move was not played. It is not stored, and counts as no click. */
export type Refusal =
  | "game-over"
  | "paused"
  | "not-paused"
  | "not-started"
  | "too-many-moves"
  | "not-in-mode"
  | "no-board-found"
  | "too-hard"
  | "odds-are-off"
  | "nothing-to-undo"
  | "result-stands"
  | "reward-first"
  | "no-reward"
  | "earlier-board"
  | "partner-began"
  | "flags-changed"
  | TurnRefusal;

export const TURN_REFUSALS = [
  "not-your-turn",
  "earlier-turn",
  "already-found",
  "no-bomb",
  "not-behind",
  "nothing-to-bomb",
  "too-soon-to-claim",
] as const;
type TurnRefusal = typeof TURN_REFUSALS[number];

/** Why a click did nothing. It still counts as a click. */
export type WastedClick =
  | "already-open"
  | "flagged"
  | "detected"
  | "exploded"
  | "not-open"
  | "not-marked"
  | "nothing-to-open"
  | "no-detector"
  | "nothing-to-learn";

/** One chord of a chain: the cells that it pressed, and the numbers that came open. */
export type ChainedChord = {
  readonly pressed: readonly Cell[];
  readonly shown: ReadonlyMap<Cell, number>;
};

export type ShownMines = {
  readonly exploded: readonly Cell[];
  readonly detected: readonly Cell[];
};

export type ClearedBoard = {
  readonly round: number;
  /** No mine went off on it. */
  readonly isClean: boolean;
  readonly score: number;
};

/**
 * What a move did, for the views to put into words. It holds all that is said
 * of the move, because later moves of the same post may change the board.
 */
export type Outcome =
  | {
    kind: "opened";
    move: CellMove;
    /** The safe cells that came open. */
    cells: readonly Cell[];
    /** The number that each of them shows. */
    numbers: readonly number[];
    exploded: readonly Cell[];
    detected: readonly Cell[];
    found: readonly Item[];
    lives: number;
    /** The chords that it was made of, where they may chain. */
    chainedChords?: readonly ChainedChord[];
    /** It is the opening of the next board, which this reward led to. */
    nextBoard?: { reward: Reward; round: number };
    /** It cleared a board, and another follows. */
    cleared?: ClearedBoard;
  }
  | { kind: "marked"; cell: Cell; mark: Mark; minesLeft: number }
  | {
    kind: "mismatch";
    cell: Cell;
    needs: number;
    has: number;
    pressed: readonly Cell[];
  }
  | { kind: "wasted"; cell: Cell; why: WastedClick }
  | { kind: "refused"; why: Refusal }
  | { kind: "pointed"; cell: Cell }
  | { kind: SeatVerb | WarnVerb }
  /** With the mines that were not announced because of the pause. See untold.ts. */
  | ShownMines & { kind: "resume" | "end" }
  | { kind: Exclude<typeof GAME_VERBS[number], "resume" | "end"> };

export type Opened = Extract<Outcome, { kind: "opened" }>;
