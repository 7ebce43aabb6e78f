// Who is ahead in a race.
import { cellCount } from "../board/grid.ts";
import { compareOrders } from "../records/ranking.ts";
import type { Game } from "../rules/game.ts";
import {
  hasFinished,
  mayKnowBoard,
  type Phase,
  phaseOf,
  type Race,
  type Racer,
  REMATCH_MINUTES,
} from "./race.ts";

/** How far a racer has come. */
export type Progress = {
  readonly game: string;
  /** The safe cells that are open, and the mines that have gone off. */
  readonly opened: number;
  readonly mines: number;
  readonly at: number;
};

type RacerStanding = Racer & {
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
  return race.racers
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
      ...racer,
      rank: above + 1,
      percent: hasFinished(racer) ? 100 : Math.floor(100 * opened / toOpen),
      mines: own?.mines ?? 0,
      hasBegun: own !== undefined,
    }));
}

/** A racer as others see them. */
export type RaceRow =
  & Pick<
    RacerStanding,
    "name" | "rank" | "percent" | "mines" | "finish" | "challenge"
  >
  & {
    readonly isOwn: boolean;
    readonly isHost: boolean;
    /** 1 for the first racer with this name, 2 for the second, and so on. */
    readonly namesake: number;
    readonly hasBegun: boolean;
    readonly wins: number;
    /** Their game, once its replay is open to this player. */
    readonly replay?: string;
  };

/** All that a player may know of a race. It never includes the board. */
export type RaceView =
  & Pick<Race, "id" | "start" | "options" | "endsAt" | "previous" | "next">
  & {
    readonly phase: Phase;
    readonly rows: readonly RaceRow[];
    readonly startsInMs: number;
    readonly endsInMs: number;
  };

export function seeRace(
  race: Race,
  progress: readonly Progress[],
  player: string,
  now: number,
): RaceView {
  const { id, start, options, endsAt, previous, next } = race;
  const phase = phaseOf(race, now);
  const mayWatch = mayKnowBoard(race, player, now);
  const standings = standingsOf(race, progress);
  const rows = standings.map((each) => {
    const { name, rank, percent, mines, finish, challenge, hasBegun } = each;
    const hasEnded = finish !== undefined || phase === "ended";
    return {
      ...{ name, rank, percent, mines, finish, challenge, hasBegun },
      isOwn: each.player === player,
      namesake: race.racers.filter((other) =>
        other.name === name
      ).findIndex(({ game }) =>
        game === each.game
      ) + 1,
      isHost: each.game === race.racers[0].game,
      wins: each.wins +
        Number(phase === "ended" && rank === 1 && hasFinished(each)),
      replay: mayWatch && hasBegun && hasEnded ? each.game : undefined,
    };
  });
  return {
    ...{ id, start, options, endsAt, previous, next, phase, rows },
    startsInMs: Math.max(0, (race.startsAt ?? 0) - now),
    endsInMs: endsAt - now,
  };
}

/** A player's running score, with this race in it. */
export function winsAfter(race: Race, player: string, now: number): number {
  return seeRace(race, [], player, now).rows.find(({ isOwn }) => isOwn)?.wins ??
    0;
}

/** Whether its standings can still change from second to second, or a rematch come. */
export function isLive({ start, endsInMs }: RaceView): boolean {
  return start === "together" && endsInMs > -REMATCH_MINUTES * 60_000;
}
