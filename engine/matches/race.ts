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

const COUNTDOWN_MS = 5000;
/**
 * A race that starts together goes on at least this long after the first
 * finish.
 */
export const CLOSING_MINUTES = 5;
/** How long a lobby waits to be started, and then a race for its first finish. */
const MAX_WAIT_HOURS = 2;
/** Anyone in a lobby may start the race once its host has been away so long. */
export const HOST_AWAY_MS = 60_000;
export const OPEN_DAYS = 7;

/** With the number of cells that its opening gives. */
export type RaceBoard = SharedBoard & { readonly given: number };

/** How a racer's game ended. Without a time, they left. */
export type Finish = { readonly at: number; readonly timeMs?: number };

export type Racer = Seat & {
  /** The id of their game, which is made when they first come to play. */
  readonly game: string;
  readonly finish?: Finish;
  /** The game is the one that the race was made from, and whether that was practice. */
  readonly challenge?: "ranked" | "practice";
};

export type Race = Match<Racer> & {
  /** Absent until a race that starts together is started. */
  readonly board?: RaceBoard;
};

export function isRace(match: Match): match is Race {
  return match.kind === "race";
}

export function newRace(
  chosen: MatchPlan & Pick<Race, "board">,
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

export function startedRace(
  race: Race,
  dealt: Pick<Race, "options" | "board">,
  now: number,
): Race {
  const startsAt = now + COUNTDOWN_MS;
  const endsAt = startsAt + MAX_WAIT_HOURS * HOUR_MS;
  return { ...race, ...dealt, startsAt, endsAt };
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

/** The race with other racers, or other finishes, and the end that follows. */
export function withRacers(
  race: Race,
  racers: readonly Racer[],
  now: number,
): Race {
  const isOver = race.startsAt !== undefined &&
    racers.every(({ finish }) => finish);
  const endsAt = isOver ? Math.min(race.endsAt, now) : race.endsAt;
  const after = { ...race, seats: racers, endsAt };
  return racers.some(hasFinished) ? withClosingTime(after, now) : after;
}

/**
 * A race that started together, set to end a few minutes after its first finish,
 * or after `now` if there is none. It never ends while the best time can still be
 * beaten: penalties put that time later than the finish itself, and otherwise
 * clicking every cell would win.
 */
export function withClosingTime(race: Race, now: number): Race {
  if (race.startsAt === undefined || now >= race.endsAt) return race;
  const usualEnd = Math.min(race.endsAt, usualClosing(race.seats, now));
  const times = race.seats.flatMap(({ finish }) => finish?.timeMs ?? []);
  const bestMs = times.length > 0 ? Math.min(...times) : 0;
  return { ...race, endsAt: Math.max(usualEnd, race.startsAt + bestMs) };
}

/** When a race closes, unless penalties keep it open. */
export function usualClosing(
  racers: readonly Pick<Racer, "finish">[],
  now = Infinity,
): number {
  const finishes = racers.filter(hasFinished).map(({ finish }) => finish!.at);
  return Math.min(now, ...finishes) + CLOSING_MINUTES * 60_000;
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

/** Whether a challenge can be made from a game with these options. */
export function canBeRaced(options: Options): boolean {
  return options.variant.name === classic.name && !givenOf(options);
}
