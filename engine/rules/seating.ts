// What a game remembers when several players share it: who did what, and when.
// None of it is secret. Times are the game's versions.
import { type Cell, cellCount, type Size } from "../board/grid.ts";
import type { Move, Outcome } from "./move.ts";

/** Seats are numbered from 0. One that is given up is never given to another. */
export const MAX_SEATS = 32;

/** Who sends a post to a shared game. */
export type Mover = {
  readonly seat: number;
  /** The version that they were looking at. */
  readonly saw: number;
  readonly now: number;
};

/** How a game in turns stands. Lists have an entry for each seat. */
export type Turns = {
  readonly seat: number;
  /** The version with which this turn began. */
  readonly since: number;
  readonly scores: readonly number[];
  readonly hasBomb: readonly boolean[];
  /** The seat that the computer plays, if any. */
  readonly computerSeat?: number;
  readonly winner?: {
    readonly seat: number;
    readonly by: "score" | "resignation" | "claim";
  };
};

/** Who changed something, and the game's version after the change. */
export type Touch = { readonly seat: number; readonly version: number };

export const SEAT_EVENTS = ["join", "leave", "point", "mine", "bomb"] as const;

/** Something that the others are told of as it happens. */
export type SeatEvent = Touch & {
  readonly kind: typeof SEAT_EVENTS[number];
  readonly cell?: Cell;
};

export type Seating = {
  /** For each cell, who changed it last. */
  readonly touches: (Touch | undefined)[];
  /** A player flagged a cell that a partner had just flagged, so that flag is no surprise to them. */
  readonly secondFlags: readonly { cell: Cell; seat: number }[];
  /** Each seat's last move at a cell. */
  readonly lastMoves: readonly (Touch & { readonly cell: Cell })[];
  /** The newest events, oldest first. */
  readonly events: readonly SeatEvent[];
  /** The version with which the game's status last changed. */
  readonly statusSince: number;
};

const KEPT_EVENTS = 12;
const KEPT_SECOND_FLAGS = 24;

export function newSeating(size: Size): Seating {
  return {
    touches: new Array(cellCount(size)).fill(undefined),
    secondFlags: [],
    lastMoves: [],
    events: [],
    statusSince: 0,
  };
}

export function copySeating(seating: Seating): Seating {
  return { ...seating, touches: seating.touches.slice() };
}

/** A move that was played, with the cells whose covers it changed. */
type PlayedMove = {
  readonly move: Move;
  readonly outcome: Outcome;
  readonly changed: readonly Cell[];
};

/** Notes a move that did something. It changes `seating.touches` in place. */
export function withMoveNoted(
  seating: Seating,
  by: Touch,
  { move, outcome, changed }: PlayedMove,
): Seating {
  for (const cell of changed) seating.touches[cell] = by;
  const events = [...seating.events, ...eventsOf(by, outcome)]
    .slice(-KEPT_EVENTS);
  if (!("cell" in move)) return { ...seating, events };
  const { cell } = move;
  const isSecondFlag = move.verb === "flag" && changed.length === 0;
  return {
    ...seating,
    events,
    secondFlags: [
      ...seating.secondFlags.filter((flag) => !changed.includes(flag.cell)),
      ...isSecondFlag ? [{ cell, seat: by.seat }] : [],
    ].slice(-KEPT_SECOND_FLAGS),
    lastMoves: [
      ...seating.lastMoves.filter(({ seat }) => seat !== by.seat),
      { ...by, cell },
    ],
  };
}

function eventsOf(by: Touch, outcome: Outcome): SeatEvent[] {
  switch (outcome.kind) {
    case "join":
    case "leave":
      return [{ ...by, kind: outcome.kind }];
    case "pointed":
      return [{ ...by, kind: "point", cell: outcome.cell }];
    case "opened":
      if (outcome.move.verb === "bomb") {
        return [{ ...by, kind: "bomb", cell: outcome.move.cell }];
      }
      return outcome.exploded.map((cell) => ({ ...by, kind: "mine", cell }));
    default:
      return [];
  }
}

/** Whether somebody else changed a cell after the mover last saw it. */
export function changedUnseen(
  { touches, secondFlags }: Seating,
  cell: Cell,
  { seat, saw }: Mover,
): boolean {
  const touch = touches[cell];
  return touch !== undefined && touch.seat !== seat && touch.version > saw &&
    !secondFlags.some((flag) => flag.cell === cell && flag.seat === seat);
}

export function cellsTouchedSince(
  { touches }: Seating,
  version: number,
): Cell[] {
  const cells: Cell[] = [];
  touches.forEach((touch, cell) => {
    if (touch && touch.version > version) cells.push(cell);
  });
  return cells;
}

/** The version of a seat's last move at a cell, or 0. */
export function lastMovedAt({ lastMoves }: Seating, seat?: number): number {
  return lastMoves.find((each) => each.seat === seat)?.version ?? 0;
}
