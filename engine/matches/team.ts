// What each player of a team has done.
import type { Game, Options, Status } from "../rules/game.ts";
import { safeCellCount } from "../rules/levels.ts";
import { lastMovedAt } from "../rules/seating.ts";
import { dealOf } from "../rules/source.ts";
import { lives } from "../rules/state.ts";
import { currentVariant } from "../variants/variants.ts";
import type { Match } from "./match.ts";
import { seatNumberOf } from "./shared.ts";
import { type MatchView, type SeatRow, seeMatch, seeSeat } from "./view.ts";

/** The options of a team's game on the board that `chosen` describes. */
export function teamOptions(chosen: Options, match: string): Options {
  return {
    ...chosen,
    variant: currentVariant("team"),
    source: { kind: "team", match, deal: dealOf(chosen) },
  };
}

/** The safe cells opened, the flags that still stand, and the mines hit. */
export type Tally = { opened: number; flags: number; mines: number };

export type TeamRow = SeatRow & Tally & {
  readonly hasLeft: boolean;
  /** What they have done since the last move of whoever looks. */
  readonly lately: Tally;
};

/** Its rows are in the order of the seats. */
export type TeamView = MatchView<TeamRow> & {
  readonly status: Status;
  readonly lives: number;
  /** The share of the safe cells that are open, from 0 to 1. */
  readonly cleared: number;
};

function talliesSince(game: Game, seats: number, version: number): Tally[] {
  const tallies = Array.from(
    { length: seats },
    () => ({ opened: 0, flags: 0, mines: 0 }),
  );
  game.seating?.touches.forEach((touch, cell) => {
    const tally = touch && touch.version > version && tallies[touch.seat];
    if (!tally) return;
    const cover = game.covers[cell];
    if (cover === "flag") tally.flags++;
    if (cover === "open") tally[game.field?.mined[cell] ? "mines" : "opened"]++;
  });
  return tallies;
}

export function seeTeam(
  match: Match,
  game: Game,
  player: string,
  now: number,
): TeamView {
  const { seating, options, status } = game;
  const seat = seatNumberOf(match, player);
  const [all, lately] = [0, seating ? lastMovedAt(seating, seat) : 0]
    .map((since) => talliesSince(game, match.seats.length, since));
  const isDone = game.result !== undefined;
  return {
    ...seeMatch(match, now),
    rows: match.seats.map((each, number) => ({
      ...seeSeat(match, each, player),
      ...all[number],
      hasLeft: each.hasLeft === true,
      lately: lately[number],
    })),
    own: seat === undefined
      ? undefined
      : { game: match.id, isDone, mayLeave: !isDone },
    status,
    lives: lives(game),
    cleared: game.counts.safe / safeCellCount(options),
  };
}
