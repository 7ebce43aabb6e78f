// How a duel stands.
import type { Game, Options } from "../rules/game.ts";
import type { Turns } from "../rules/seating.ts";
import { turnsOf } from "../rules/state.ts";
import { DUEL } from "../variants/duel/constants.ts";
import { mayClaim } from "../variants/duel/duel.ts";
import { classicOptions } from "../variants/options.ts";
import { currentVariant } from "../variants/variants.ts";
import type { Match } from "./match.ts";
import { seatNumberOf } from "./shared.ts";
import { type MatchView, type SeatRow, seeMatch, seeSeat } from "./view.ts";

export function duelOptions(match: string): Options {
  return {
    ...classicOptions(DUEL.board),
    variant: currentVariant("duel"),
    source: { kind: "duel", match, deal: "random" },
  };
}

export type DuelRow = SeatRow & {
  readonly found: number;
  readonly hasBomb: boolean;
  readonly isToMove: boolean;
  readonly hasWon: boolean;
};

/** Its rows are in the order of the seats. */
export type DuelView = MatchView<DuelRow> & {
  readonly winner?: Turns["winner"];
  readonly mayClaim: boolean;
};

/** There is no game until the second seat is taken. */
export function seeDuel(
  match: Match,
  game: Game | undefined,
  player: string,
  now: number,
): DuelView {
  const turns = game && turnsOf(game);
  const seat = seatNumberOf(match, player);
  const common = seeMatch(match, now);
  const isDone = common.phase === "ended";
  return {
    ...common,
    rows: match.seats.map((each, number) => {
      const hasWon = turns?.winner?.seat === number;
      return {
        ...seeSeat(match, each, player),
        wins: each.wins + Number(hasWon),
        found: turns?.scores[number] ?? 0,
        hasBomb: turns?.hasBomb[number] ?? true,
        isToMove: !isDone && turns?.seat === number,
        hasWon,
      };
    }),
    own: seat === undefined
      ? undefined
      : { game: game && match.id, isDone, mayLeave: !game },
    // The computer moves only in answer to the player.
    isLive: common.isLive && !match.computer,
    winner: turns?.winner,
    mayClaim: !!game && seat !== undefined && mayClaim(game, seat, now),
  };
}
