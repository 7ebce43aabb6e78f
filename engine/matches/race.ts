// A race: one board and one opening, and a game of their own for each racer.
import type { SharedBoard } from "../board/layout.ts";
import { performanceOf } from "../records/ranking.ts";
import { DAY_MS, HOUR_MS } from "../rules/days.ts";
import type { Game, Options } from "../rules/game.ts";
import { gameWithStartOpened, type OpenedGame } from "../rules/shared-board.ts";
import { dealOf, givenOf } from "../rules/source.ts";
import { classic } from "../variants/classic.ts";
import { raceVariant } from "../variants/race.ts";
import { type Match, type MatchPlan, phaseOf, type Seat } from "./match.ts";
import type { Pace } from "./pace.ts";
import type { Rival } from "./rival.ts";

/** Friends may be in another tab, so they get a longer countdown. */
const COUNTDOWN_MS = { friends: 5000, computer: 3000 };
/**
 * A race that starts together goes on at least this long after the first
 * finish.
 */
export const CLOSING_MINUTES = 5;
/** How long it waits for racers who have made no move, once all the others are done. */
export const IDLE_WAIT_SECONDS = 30;
/** How long a lobby waits to be started, and then a race for its first finish. */
const MAX_WAIT_HOURS = 2;
/**
 * Anyone in a lobby may start the race once its host has been away this long.
 */
export const HOST_AWAY_MS = 60_000;
export const OPEN_DAYS = 7;

/** `given` is the number of cells that the start cell opens. */
type RaceBoard = SharedBoard & { readonly given: number };

/** How a racer's game ended. It has a time only if they cleared the board. */
export type Finish = { readonly at: number; readonly timeMs?: number };

export type Racer = Seat & {
  /** The id of their game, which is made when they first come to play. */
  readonly game: string;
  readonly finish?: Finish;
  /**
   * Present for the maker of a challenge, whose game it was made from: whether
   * that game was ranked.
   */
  readonly challenge?: "ranked" | "practice";
  /** How that game went, for its ghost. */
  readonly pace?: Pace;
  /** When their clock started, in a race at any time. A ghost runs by it. */
  readonly beganAt?: number;
  /**
   * For the host of a race at any time: the time of the newest result that they
   * have seen.
   */
  readonly seenUntil?: number;
};

export type Race = Match<Racer> & {
  /** Absent until a race that starts together is started. */
  readonly board?: RaceBoard;
  /** The computer's racers. They take no seat, and nobody waits for them. */
  readonly rivals?: readonly Rival[];
  /**
   * The last change to its racers was that one left or was removed. The lobby
   * announces that.
   */
  readonly hasShrunk?: true;
  /** Hashes of the players whom its host has removed. */
  readonly removed?: readonly string[];
};

export function isRace(match: Match): match is Race {
  return match.kind === "race";
}

export function newRace(
  chosen: MatchPlan & Pick<Race, "board" | "rivals">,
  now: number,
): Race {
  const openMs = chosen.start === "anytime"
    ? OPEN_DAYS * DAY_MS
    : MAX_WAIT_HOURS * HOUR_MS;
  return { ...chosen, createdAt: now, seats: [], endsAt: now + openMs };
}

export function raceBoard(options: Options, board: SharedBoard): RaceBoard {
  return {
    ...board,
    given: gameWithStartOpened(options, board, 0).game.counts.safe,
  };
}

export function startedRace(race: Race, now: number): Race {
  const startsAt = now + COUNTDOWN_MS[race.computer ? "computer" : "friends"];
  return { ...race, startsAt, endsAt: latestEndOf(startsAt) };
}

function latestEndOf(startsAt: number): number {
  return startsAt + MAX_WAIT_HOURS * HOUR_MS;
}

/** A racer's game, with its opening played at the moment that its clock starts. */
export function racerGame(
  { id, options, startsAt }: Race,
  board: SharedBoard,
  { name }: Pick<Racer, "name">,
  now: number,
): OpenedGame {
  const own: Options = {
    ...options,
    variant: raceVariant,
    source: {
      kind: "race",
      race: id,
      deal: dealOf(options),
      start: board.start,
    },
    secretUntil: { race: id },
    name,
  };
  return gameWithStartOpened(own, board, startsAt ?? now);
}

export function finishOf(game: Game): Finish | undefined {
  const played = performanceOf(game);
  if (!played) return undefined;
  return {
    at: played.endedAt,
    timeMs: played.won ? played.elapsedMs : undefined,
  };
}

/**
 * Works out `endsAt` from the results so far, for a race that started together.
 * `isBeingPlayed` says whether any racer who has not finished has made a move.
 */
export function withEndTime(
  race: Race,
  isBeingPlayed: boolean,
  now: number,
): Race {
  const { startsAt, seats } = race;
  if (startsAt === undefined || now >= race.endsAt) return race;
  const results = seats.flatMap(({ finish }) => finish?.at ?? []);
  if (results.length === seats.length) return { ...race, endsAt: now };
  const idleEnd = isBeingPlayed || results.length === 0
    ? Infinity
    : Math.max(...results) + IDLE_WAIT_SECONDS * 1000;
  const endsAt = Math.min(idleEnd, closingTime(startsAt, seats));
  return { ...race, endsAt: Math.max(now, endsAt) };
}

/**
 * A race ends a few minutes after its first finish, but never while the best time
 * can still be beaten: penalties put that time later than the finish itself, and
 * otherwise clicking every cell would win.
 */
function closingTime(startsAt: number, racers: readonly Racer[]): number {
  const usual = Math.min(
    latestEndOf(startsAt),
    closingAfterFirstFinish(racers),
  );
  const times = racers.flatMap(({ finish }) => finish?.timeMs ?? []);
  return times.length > 0
    ? Math.max(usual, startsAt + Math.min(...times))
    : usual;
}

function closingAfterFirstFinish(racers: readonly Racer[]): number {
  const finishes = racers.filter(hasFinished).map(({ finish }) => finish!.at);
  return Math.min(...finishes) + CLOSING_MINUTES * 60_000;
}

/** Why a race is about to end: only idle racers are left, or somebody has finished, perhaps with many penalties. */
export type Closing = "idle" | "finish" | "penalties";

export function closingOf(race: Race, now: number): Closing | undefined {
  const { startsAt, endsAt, seats } = race;
  if (startsAt === undefined || now >= endsAt) return undefined;
  if (endsAt < closingTime(startsAt, seats)) return "idle";
  if (!seats.some(hasFinished)) return undefined;
  return endsAt > closingAfterFirstFinish(seats) ? "penalties" : "finish";
}

export function hasFinished({ finish }: Pick<Racer, "finish">): boolean {
  return finish?.timeMs !== undefined;
}

/** A player's seat. After a merge they may have two, and then the one that is still open. */
export function racerOf(race: Race, player: string): Racer | undefined {
  const own = race.seats.filter((racer) => racer.player === player);
  return own.find(({ finish }) => !finish) ?? own[0];
}

/** Whether a player may see where the mines are, in anyone's game. */
export function mayKnowBoard(race: Race, player: string, now: number): boolean {
  const racer = racerOf(race, player);
  return phaseOf(race, now) === "ended" ||
    (racer !== undefined && (hasFinished(racer) || !!racer.challenge));
}

/**
 * Whether a game on a race's board is hidden from a player. A challenge's own game
 * may be in the hall of fame, so only those who have yet to play lose sight of it.
 */
export function hidesGame(
  race: Race,
  { source }: Options,
  player: string,
  now: number,
): boolean {
  if (mayKnowBoard(race, player, now)) return false;
  const isChallenge = race.seats.some(({ challenge }) => challenge);
  if (source.kind === "race" || !isChallenge) return true;
  const racer = racerOf(race, player);
  return racer !== undefined && !racer.finish;
}

/**
 * A racer's id in the host's forms. Names may be shared, and the whole id of
 * their game is secret.
 */
export function handleOf({ game }: Racer): string {
  return game.slice(0, 8);
}

/**
 * Whether the host may remove a racer: in the lobby, or while a race at any
 * time is open, unless they have finished.
 */
export function isRemovable(race: Race, racer: Racer, now: number): boolean {
  const phase = phaseOf(race, now);
  const isOpen = phase === "lobby" ||
    (phase === "running" && race.start === "anytime");
  return isOpen && racer !== race.seats[0] && !hasFinished(racer);
}

/** The friends whose results the host of a race at any time has not seen, the latest last. */
export function unseenResults({ start, seats }: Race, player: string): Racer[] {
  const [host, ...friends] = seats;
  if (start !== "anytime" || host?.player !== player) return [];
  return friends
    .filter(({ finish }) => finish && finish.at > (host.seenUntil ?? 0))
    .sort((a, b) => a.finish!.at - b.finish!.at);
}

export function withRacerChanged(
  race: Race,
  game: string,
  change: Partial<Racer>,
): Race {
  const seats = race.seats.map((racer) =>
    racer.game === game ? { ...racer, ...change } : racer
  );
  return { ...race, seats };
}

/** Whether a challenge can be made from a game with these options. */
export function canBeRaced(options: Options): boolean {
  return options.variant.name === classic.name && !givenOf(options);
}

/**
 * Whether a retry of a game with these options shows that game as a ghost. Only
 * a classic or a race game does.
 */
export function canBeGhost(options: Options): boolean {
  return canBeRaced(options) || options.variant.name === raceVariant.name;
}
