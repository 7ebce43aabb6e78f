// Who is ahead in a race.
import { compareOrders } from "../records/ranking.ts";
import type { Game } from "../rules/game.ts";
import { MINE_PENALTY_MS } from "../variants/race.ts";
import { phaseOf, REMATCH_MINUTES } from "./match.ts";
import {
  finishMs,
  isStillRunning,
  type Pace,
  percentAt,
  percentOpen,
} from "./pace.ts";
import {
  type Closing,
  closingOf,
  type Finish,
  handleOf,
  hasFinished,
  isRemovable,
  mayKnowBoard,
  type Race,
  type Racer,
  racerOf,
  unseenResults,
} from "./race.ts";
import type { Rival } from "./rival.ts";
import { type MatchView, type SeatRow, seeMatch, seeSeat } from "./view.ts";

/** How far a racer has come. */
export type RacerProgress = {
  readonly game: string;
  /** The safe cells that are open, and the mines that have gone off. */
  readonly opened: number;
  readonly mines: number;
  readonly at: number;
};

export function progressOf(
  id: string,
  { counts, movedAt }: Game,
): RacerProgress {
  return { game: id, opened: counts.safe, mines: counts.exploded, at: movedAt };
}

function progressFor(
  progress: readonly RacerProgress[],
  racer?: Racer,
): RacerProgress | undefined {
  return progress.findLast(({ game }) => game === racer?.game);
}

/**
 * An open tab starts its racer's game automatically, so only a move shows that
 * somebody is there.
 */
export function hasMoved(
  race: Race,
  progress: readonly RacerProgress[],
  racer: Racer,
): boolean {
  const own = progressFor(progress, racer);
  return own !== undefined &&
    (own.opened > (race.board?.given ?? 0) || own.mines > 0 ||
      own.at > (race.startsAt ?? 0));
}

/** A racer as others see them. */
export type RaceRow = SeatRow & Pick<Racer, "finish" | "challenge"> & {
  readonly rank: number;
  /** Of the cells that the opening left hidden. Only a finish is 100. */
  readonly percent: number;
  readonly mines: number;
  readonly hasBegun: boolean;
  /** Its progress follows the clock: it is the computer, or a challenge's ghost. */
  readonly isPaced?: boolean;
  /** Their game, once its replay is open to this player. */
  readonly replay?: string;
  /** Their game, while it runs and this player may watch it. */
  readonly watch?: string;
  /** What to post to remove them, if this player may. */
  readonly handle?: string;
  /** This player has not seen their result yet. */
  readonly isUnseen?: boolean;
};

export type RaceView = MatchView<RaceRow> & Pick<Race, "hasShrunk"> & {
  /** False for a lobby, even one that expired without a start. */
  readonly isDealt: boolean;
  readonly closing?: { readonly why: Closing; readonly inMs: number };
  /** A challenge's time, which its row does not show while it runs as a ghost. */
  readonly timeToBeatMs?: number;
};

/** A row before it is ranked. Of two who have come as far, the earlier is ahead. */
type Entrant = Omit<RaceRow, "rank"> & {
  readonly opened: number;
  readonly since: number;
};

type Viewing = {
  readonly race: Race;
  readonly progress: readonly RacerProgress[];
  readonly player: string;
  readonly now: number;
};

/** The reading of the clock by which this player sees the ghost and the computer run. */
function paceClockMs(
  { race, progress, player, now }: Viewing,
): number | undefined {
  if (phaseOf(race, now) === "ended") return Infinity;
  if (race.startsAt !== undefined) return now - race.startsAt;
  const racer = racerOf(race, player);
  if (racer?.finish) return Infinity;
  if (racer?.beganAt === undefined) return undefined;
  return now - racer.beganAt +
    MINE_PENALTY_MS * (progressFor(progress, racer)?.mines ?? 0);
}

function pacedAt(
  pace: Pace,
  clockMs: number,
): Pick<Entrant, "percent" | "opened" | "mines" | "since" | "isPaced"> {
  const percent = percentAt(pace, clockMs);
  return {
    percent,
    opened: 0,
    mines: 0,
    since: 0,
    isPaced: isStillRunning(pace, clockMs),
  };
}

function racerEntrant(viewing: Viewing, racer: Racer): Entrant {
  const { race, progress, player, now } = viewing;
  const { finish, challenge, game, pace } = racer;
  const own = progressFor(progress, racer);
  const seat = { ...seeSeat(race, racer, player), challenge, hasBegun: !!own };
  const clockMs = pace && paceClockMs(viewing);
  if (pace && clockMs !== undefined && isStillRunning(pace, clockMs)) {
    return { ...seat, ...pacedAt(pace, clockMs) };
  }
  const given = race.board?.given ?? 0;
  const opened = Math.max(0, (own?.opened ?? 0) - given);
  const isShown = own && mayKnowBoard(race, player, now);
  const hasEnded = finish !== undefined || phaseOf(race, now) === "ended";
  const isViewerHost = race.seats[0].player === player;
  return {
    ...seat,
    finish,
    percent: hasFinished(racer)
      ? 100
      : percentOpen(race.options, own?.opened ?? 0, given),
    mines: own?.mines ?? 0,
    opened,
    since: opened > 0 && own ? own.at : Number.MAX_SAFE_INTEGER,
    replay: isShown && hasEnded ? game : undefined,
    watch: isShown && !hasEnded ? game : undefined,
    handle: isViewerHost && isRemovable(race, racer, now)
      ? handleOf(racer)
      : undefined,
    isUnseen: unseenResults(race, player).includes(racer),
  };
}

function rivalEntrant(
  viewing: Viewing,
  { computer, wins, pace = [] }: Rival,
): Entrant {
  const { race, player, now } = viewing;
  const clockMs = paceClockMs(viewing);
  const paced = pacedAt(pace, clockMs ?? -Infinity);
  const timeMs = paced.percent === 100 ? finishMs(pace) : undefined;
  const finish: Finish | undefined = timeMs === undefined
    ? undefined
    : { at: (race.startsAt ?? race.createdAt) + timeMs, timeMs };
  const mayRemove = race.seats[0]?.player === player &&
    phaseOf(race, now) === "lobby";
  return {
    ...{ computer, wins, namesake: 1, isOwn: false, isHost: false },
    ...paced,
    isPaced: paced.isPaced && clockMs !== undefined,
    since: Number.MAX_SAFE_INTEGER,
    finish,
    hasBegun: pace.length > 0 && clockMs !== undefined,
    handle: mayRemove ? computer : undefined,
  };
}

/** Finishers by time, and then the rest by progress and who got there first. */
function orderOf({ finish, percent, opened, since }: Entrant): number[] {
  return finish?.timeMs === undefined
    ? [1, -percent, -opened, since]
    : [0, finish.timeMs, finish.at];
}

function rowsOf(viewing: Viewing): RaceRow[] {
  const { race, now } = viewing;
  const isOver = phaseOf(race, now) === "ended";
  return [
    ...race.seats.map((racer) => racerEntrant(viewing, racer)),
    ...race.rivals?.map((rival) => rivalEntrant(viewing, rival)) ?? [],
  ]
    .sort((a, b) => compareOrders(orderOf(a), orderOf(b)))
    .map((entrant, above) => ({
      ...entrant,
      rank: above + 1,
      wins: entrant.wins +
        Number(isOver && above === 0 && hasFinished(entrant)),
    }));
}

/**
 * A race at any time lasts for days, so its pages update only for some minutes
 * after the last move.
 */
function isWorthFollowing({ race, progress, now }: Viewing): boolean {
  const times = [race.createdAt, ...progress.map(({ at }) => at)];
  return race.start === "together" || now >= race.endsAt ||
    now < Math.max(...times) + REMATCH_MINUTES * 60_000;
}

/**
 * For this long before a race closes, pages poll every second, so that they see
 * its end on time.
 */
const FINAL_STRETCH_MS = 15_000;

export function seeRace(
  race: Race,
  progress: readonly RacerProgress[],
  player: string,
  now: number,
): RaceView {
  const viewing = { race, progress, player, now };
  const match = seeMatch(race, now);
  const rows = rowsOf(viewing);
  const racer = racerOf(race, player);
  const hasBegun = progressFor(progress, racer) !== undefined;
  const isDone = match.phase === "ended" || racer?.finish !== undefined;
  const why = closingOf(race, now);
  const closing = why && { why, inMs: race.endsAt - now };
  return {
    ...match,
    rows,
    own: racer && {
      game: hasBegun ? racer.game : undefined,
      isDone,
      mayLeave: !hasBegun && !isDone,
    },
    isLive: match.isLive && isWorthFollowing(viewing),
    isTicking: match.isTicking || rows.some(({ isPaced }) => isPaced) ||
      (closing?.inMs ?? Infinity) < FINAL_STRETCH_MS,
    isDealt: race.board !== undefined,
    hasShrunk: race.hasShrunk,
    closing,
    timeToBeatMs: race.seats.find(({ challenge }) => challenge)?.finish?.timeMs,
  };
}
