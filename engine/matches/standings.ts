// Who is ahead in a race.
import { cellCount } from "../board/grid.ts";
import { compareOrders } from "../records/ranking.ts";
import type { Game } from "../rules/game.ts";
import {
  hasFinished,
  mayKnowBoard,
  type Race,
  type Racer,
  racerOf,
} from "./race.ts";
import { type MatchView, type SeatRow, seeMatch, seeSeat } from "./view.ts";

/** How far a racer has come. */
export type Progress = {
  readonly game: string;
  /** The safe cells that are open, and the mines that have gone off. */
  readonly opened: number;
  readonly mines: number;
  readonly at: number;
};

type RacerStanding = {
  readonly racer: Racer;
  readonly rank: number;
  /** Of the cells that the opening left hidden. Only a finish is 100. */
  readonly percent: number;
  readonly mines: number;
  readonly hasBegun: boolean;
};

export function progressOf(id: string, { counts, movedAt }: Game): Progress {
  return { game: id, opened: counts.safe, mines: counts.exploded, at: movedAt };
}

/** Finishers by time, and then the rest by progress and who got there first. */
function standingsOf(
  race: Race,
  progress: readonly Progress[],
): RacerStanding[] {
  const { options, board } = race;
  const given = board?.given ?? 0;
  const toOpen = cellCount(options) - options.mines - given;
  const last = Number.MAX_SAFE_INTEGER;
  return race.seats
    .map((racer) => {
      const own = progress.findLast(({ game }) => game === racer.game);
      const opened = Math.max(0, (own?.opened ?? 0) - given);
      const order = hasFinished(racer)
        ? [0, racer.finish?.timeMs ?? 0, racer.finish?.at ?? 0]
        : [1, -opened, opened > 0 && own ? own.at : last];
      return { racer, own, opened, order };
    })
    .sort((a, b) => compareOrders(a.order, b.order))
    .map(({ racer, own, opened }, above) => ({
      racer,
      rank: above + 1,
      percent: hasFinished(racer) ? 100 : Math.floor(100 * opened / toOpen),
      mines: own?.mines ?? 0,
      hasBegun: own !== undefined,
    }));
}

/** A racer as others see them. */
export type RaceRow =
  & SeatRow
  & Omit<RacerStanding, "racer">
  & Pick<Racer, "finish" | "challenge">
  & {
    /** Their game, once its replay is open to this player. */
    readonly replay?: string;
  };

export type RaceView = MatchView<RaceRow>;

export function seeRace(
  race: Race,
  progress: readonly Progress[],
  player: string,
  now: number,
): RaceView {
  const match = seeMatch(race, now);
  const isOver = match.phase === "ended";
  const mayWatch = mayKnowBoard(race, player, now);
  const rows = standingsOf(race, progress).map(({ racer, ...standing }) => {
    const { finish, challenge, game } = racer;
    const hasWon = isOver && standing.rank === 1 && hasFinished(racer);
    const hasEnded = standing.hasBegun && (finish !== undefined || isOver);
    return {
      ...seeSeat(race, racer, player),
      ...standing,
      finish,
      challenge,
      wins: racer.wins + Number(hasWon),
      replay: mayWatch && hasEnded ? game : undefined,
    };
  });
  const racer = racerOf(race, player);
  const hasBegun = progress.some(({ game }) => game === racer?.game);
  const isDone = isOver || racer?.finish !== undefined;
  return {
    ...match,
    rows,
    own: racer && {
      game: hasBegun ? racer.game : undefined,
      isDone,
      mayLeave: !hasBegun && !isDone,
    },
    // A race at any time lasts for days, and nobody waits at its page.
    isLive: match.isLive && race.start === "together",
  };
}
