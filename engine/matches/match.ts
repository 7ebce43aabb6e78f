// What every kind of match has: seats, a phase, and a rematch.
import { GAME_LIFE_DAYS } from "../accounts/player.ts";
import { DAY_MS } from "../rules/days.ts";
import type { Options } from "../rules/game.ts";
import { MAX_SEATS } from "../rules/seating.ts";
import { COMPUTER_LEVELS } from "../variants/duel/constants.ts";
import { RIVALS } from "./rival.ts";

export const MATCH_KINDS = ["team", "race", "duel"] as const;
export type MatchKind = typeof MATCH_KINDS[number];

/** A match that starts together has a lobby. The others can be played as soon as they are made. */
export const MATCH_STARTS = ["together", "anytime"] as const;
type MatchStart = typeof MATCH_STARTS[number];

export const MATCH_LIMITS = {
  team: { seats: 12, lifeDays: GAME_LIFE_DAYS },
  race: { seats: 30, lifeDays: 30 },
  duel: { seats: 2, lifeDays: GAME_LIFE_DAYS },
} satisfies Record<MatchKind, unknown>;

/** How long after its end a match's pages look out for a rematch. */
export const REMATCH_MINUTES = 10;

/** The ways in which the computer can play. */
export const COMPUTERS = [...COMPUTER_LEVELS, ...RIVALS] as const;
export type Computer = typeof COMPUTERS[number];

export type Seat = {
  readonly player: string;
  /** Absent if the operator has removed it. */
  readonly name?: string;
  /** How many of the earlier matches in this series of rematches they won. */
  readonly wins: number;
  /**
   * They have been given a seat in the rematch. If they leave that, they are
   * not sent there again.
   */
  readonly hasFollowed?: true;
  /** In a shared game a seat stays when its player goes, since moves name it. */
  readonly hasLeft?: true;
  /** Present if the computer plays this seat, whose player is then `NOBODY`. */
  readonly computer?: Computer;
};

/** The player of a seat that was erased, or is the computer's. No real player has this name. */
export const NOBODY = "nobody";

export type Match<S extends Seat = Seat> = {
  readonly id: string;
  readonly kind: MatchKind;
  readonly start: MatchStart;
  /** The board's level, shape and chords. */
  readonly options: Options;
  readonly createdAt: number;
  /** Present if it is played against the computer. */
  readonly computer?: Computer;
  /** The first is the host's. */
  readonly seats: readonly S[];
  /** For a match that starts together: when play begins, once that is known. */
  readonly startsAt?: number;
  /** When it ends, or ended. Once that has passed, it no longer changes. */
  readonly endsAt: number;
  /** The match of which it is a rematch, and its own rematch. */
  readonly previous?: string;
  readonly next?: string;
};

/** What is chosen for a new match. */
export type MatchPlan = Pick<
  Match,
  "id" | "kind" | "start" | "options" | "computer" | "previous"
>;

export type Phase = "lobby" | "countdown" | "running" | "ended";

export function phaseOf(
  { start, startsAt, endsAt }: Match,
  now: number,
): Phase {
  if (now >= endsAt) return "ended";
  if (start === "anytime") return "running";
  if (startsAt === undefined) return "lobby";
  return now < startsAt ? "countdown" : "running";
}

export function matchExpiry(
  { kind, createdAt }: Pick<Match, "kind" | "createdAt">,
): number {
  return createdAt + MATCH_LIMITS[kind].lifeDays * DAY_MS;
}

/** A player's seat, unless they have left it. */
export function seatOf<S extends Seat>(
  { seats }: Match<S>,
  player: string,
): S | undefined {
  return seats.find((seat) => seat.player === player && !seat.hasLeft);
}

export function isFull({ kind, seats }: Match): boolean {
  const taken = seats.filter(({ hasLeft }) => !hasLeft).length;
  return taken >= MATCH_LIMITS[kind].seats || seats.length >= MAX_SEATS;
}
