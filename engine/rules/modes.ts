export const MODE_NAMES = ["classic", "arcade", "race", "expedition"] as const;
export type Mode = typeof MODE_NAMES[number];

/** Everything in which the modes differ. */
export type Rules = {
  /** A zero opens its neighbours, and so the first cell is dealt as a zero. */
  readonly flood: boolean;
  readonly chord: boolean;
  /** Blast suits and detectors are played with; so many of each are dealt, at most. */
  readonly items: number;
  readonly solver: boolean;
  /** Ranked by points, under a name given at the start; otherwise by time. */
  readonly scored: boolean;
  /** The clock runs from the start, not from the first cell opened. */
  readonly startsAtOnce: boolean;
  /** How the mines look once the game is won. */
  readonly wonMines: "flag" | "mine";
  /** The lives to begin with, and the time that a mine costs beside a life. */
  readonly lives: number;
  readonly penaltyMs: number;
  /** Others play the same board: no pause, no undo, and giving up shows no mines. */
  readonly contested: boolean;
  /** Clearing a board leads on to the next, against a clock that counts down. */
  readonly goesOn: boolean;
};

const CLASSIC: Rules = {
  flood: true,
  chord: true,
  items: 0,
  solver: true,
  scored: false,
  startsAtOnce: false,
  wonMines: "flag",
  lives: 1,
  penaltyMs: 0,
  contested: false,
  goesOn: false,
};

export const MODES: Record<Mode, Rules> = {
  classic: CLASSIC,
  arcade: {
    ...CLASSIC,
    flood: false,
    chord: false,
    items: 5,
    solver: false,
    scored: true,
    startsAtOnce: true,
    wonMines: "mine",
  },
  race: {
    ...CLASSIC,
    solver: false,
    lives: Infinity,
    penaltyMs: 10_000,
    contested: true,
  },
  expedition: {
    ...CLASSIC,
    items: 1,
    solver: false,
    scored: true,
    goesOn: true,
  },
};
