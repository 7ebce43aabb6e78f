// What a player may know of a match. It never includes the board.
import { namesakeNumbers } from "../accounts/name.ts";
import {
  type Computer,
  isFull,
  type Match,
  type Phase,
  phaseOf,
  REMATCH_MINUTES,
  type Seat,
} from "./match.ts";

/** A seat as others see it. */
export type SeatRow = {
  readonly name?: string;
  readonly computer?: Computer;
  /** 1 for the first seat with this name, 2 for the second, and so on. */
  readonly namesake: number;
  readonly isOwn: boolean;
  readonly isHost: boolean;
  /** The running score, with this match in it. */
  readonly wins: number;
};

/** How a match stands for someone who has a seat in it. */
export type OwnPart = {
  /** The id of the game that they play, once it is there. */
  readonly game?: string;
  /** They have nothing left to play. */
  readonly isDone: boolean;
  readonly mayLeave: boolean;
};

export type MatchView<Row extends SeatRow = SeatRow> =
  & Omit<Match, "seats" | "startsAt">
  & {
    readonly phase: Phase;
    readonly rows: readonly Row[];
    readonly own?: OwnPart;
    readonly isFull: boolean;
    /** It can still change from second to second, or get a rematch. */
    readonly isLive: boolean;
    /**
     * It changes with time alone, which no stream reports, so pages must poll.
     */
    readonly isTicking: boolean;
    readonly startsInMs: number;
  };

/** The part of a view that is the same for every kind. */
export function seeMatch(match: Match, now: number): Omit<MatchView, "rows"> {
  const { id, kind, start, options, createdAt, endsAt, previous, next } = match;
  return {
    ...{ id, kind, start, options, createdAt, endsAt, previous, next },
    computer: match.computer,
    phase: phaseOf(match, now),
    isFull: isFull(match),
    isLive: now < endsAt + REMATCH_MINUTES * 60_000,
    isTicking: phaseOf(match, now) === "countdown",
    startsInMs: Math.max(0, (match.startsAt ?? 0) - now),
  };
}

export function seeSeat({ seats }: Match, seat: Seat, player: string): SeatRow {
  const { name, computer, wins } = seat;
  const peers = seats.filter((other) => other.computer === computer);
  const numbers = namesakeNumbers(peers.map((peer) => peer.name));
  return {
    name,
    computer,
    namesake: numbers[peers.indexOf(seat)],
    isOwn: seat.player === player && !seat.hasLeft,
    isHost: seat === seats.find(({ hasLeft }) => !hasLeft),
    wins,
  };
}

export function canBeJoined({ phase, isFull }: MatchView): boolean {
  return phase !== "ended" && !isFull;
}

export function isHosting({ rows }: MatchView): boolean {
  return rows.some((row) => row.isOwn && row.isHost);
}
