// A match whose players all share one game. That game has the match's id, and
// a player's seat in the game is their place in the match's list.
import type { Game } from "../rules/game.ts";
import {
  type Match,
  matchExpiry,
  type MatchPlan,
  NOBODY,
  type Seat,
  seatOf,
} from "./match.ts";

export function isShared({ options }: Pick<Game, "options">): boolean {
  return options.variant.seats !== undefined;
}

/** It stays open until its game ends, or is no longer kept. */
export function newSharedMatch(plan: MatchPlan, now: number): Match {
  const match = { ...plan, createdAt: now, seats: [] };
  return { ...match, endsAt: matchExpiry(match) };
}

export function seatNumberOf(match: Match, player: string): number | undefined {
  const seat = seatOf(match, player);
  return seat && match.seats.indexOf(seat);
}

/** Someone who has left gets their old seat back. */
export function withPlayerSeated(match: Match, seat: Seat): Match {
  const old = match.seats.findIndex(({ player }) => player === seat.player);
  const seats = old < 0 ? [...match.seats, seat] : match.seats.with(old, seat);
  return { ...match, seats };
}

export function withSeatChanged(
  match: Match,
  player: string,
  change: (seat: Seat) => Seat,
): Match {
  const seats = match.seats
    .map((seat) => seat.player === player ? change(seat) : seat);
  return { ...match, seats };
}

export function withoutPlayer(match: Match, player: string): Match {
  return withSeatChanged(
    match,
    player,
    () => ({ player: NOBODY, wins: 0, hasLeft: true }),
  );
}

/** If both have a seat, the one that is not in use is given up. */
export function withPlayersMerged(
  match: Match,
  from: string,
  into: string,
): Match {
  const hasSeat = (who: string): boolean => seatOf(match, who) !== undefined;
  if (hasSeat(into)) return withoutPlayer(match, from);
  return withSeatChanged(
    withoutPlayer(match, into),
    from,
    (seat) => ({ ...seat, player: into }),
  );
}
