// What a player's history shows of a game, and how it is filtered and sorted.
import type { Game, Options, Table } from "../rules/game.ts";
import { givenOf, matchIdOf } from "../rules/source.ts";
import { hasSolver, statusFor, tableOf } from "../rules/state.ts";
import { TABLES } from "../variants/variants.ts";
import {
  efficiencyOf,
  type Performance,
  performanceOf,
  rateOf,
} from "./ranking.ts";

export const HISTORY_LISTS = [...TABLES, "practice"] as const;
type HistoryList = typeof HISTORY_LISTS[number];

export const RESULTS = ["won", "lost"] as const;
export const SORTS = ["date", "time", "rate", "efficiency"] as const;

export type HistoryFilter = {
  readonly table?: HistoryList;
  readonly result?: typeof RESULTS[number];
  /** Every order except `date` lists only wins. */
  readonly sort?: typeof SORTS[number];
};

/** The 3BV that was solved, for each second and for each click. */
export type SolvingPace = {
  readonly rate: number;
  readonly efficiency: number;
};

/** A loss with less 3BV solved than this says nothing of its player's pace. */
export const LEAST_SOLVED_BBBV = 5;

export type PastGame = {
  readonly id: string;
  readonly options: Options;
  readonly table: HistoryList;
  /**
   * An unfinished game has been left, but can still be played. A finished one
   * is a race's board that was cleared, where the race is not known to be won.
   */
  readonly result: "won" | "lost" | "abandoned" | "unfinished" | "finished";
  readonly date: number;
  readonly played?: Performance;
  /** Present for a win, and for a loss that solved at least `LEAST_SOLVED_BBBV`. */
  readonly pace?: SolvingPace;
  /** It began as a ranked game, so its table counts it as abandoned. */
  readonly becamePractice?: true;
  /** Its place in a race that has ended. */
  readonly place?: { readonly rank: number; readonly racers: number };
};

export function historyListOf(game: Game): HistoryList {
  return tableOf(game) ?? "practice";
}

export function pastGame(
  id: string,
  game: Game,
  { leftAt = 0, abandonedIn, place, seat }:
    & { leftAt?: number; abandonedIn?: Table; seat?: number }
    & Pick<PastGame, "place">,
): PastGame {
  const played = performanceOf(game);
  const past = {
    id,
    options: game.options,
    played,
    place,
    pace: solvingPaceOf(game),
  };
  if (abandonedIn) {
    const abandoned = { table: abandonedIn, date: leftAt };
    return { ...past, ...abandoned, result: "abandoned", becamePractice: true };
  }
  return {
    ...past,
    table: historyListOf(game),
    result: played
      ? resultOfEnded({ ...game, status: statusFor(game, seat) }, place)
      : "unfinished",
    date: played?.endedAt ?? leftAt,
  };
}

function solvingPaceOf(game: Game): SolvingPace | undefined {
  const { options, result } = game;
  const played = performanceOf(game);
  if (!played || !result) return undefined;
  // The clock of a game that was left ran on after its player had gone.
  const isTellingLoss = hasSolver(options) && !givenOf(options) &&
    result.ending !== "abandoned" &&
    result.solvedBbbv >= LEAST_SOLVED_BBBV;
  if (!winFromStart(options, played) && !isTellingLoss) return undefined;
  const solved = {
    ...played,
    bbbv: played.won ? played.bbbv : result.solvedBbbv,
  };
  return { rate: rateOf(solved), efficiency: efficiencyOf(solved) };
}

function resultOfEnded(
  { status, result, options }: Game,
  place: PastGame["place"],
): PastGame["result"] {
  if (result?.ending === "abandoned") return "abandoned";
  if (status !== "won") return "lost";
  // Against others on their own boards, clearing one's own is not yet winning.
  const isRacersGame = matchIdOf(options) !== undefined &&
    !options.variant.seats;
  return isRacersGame && place?.rank !== 1 ? "finished" : "won";
}

/**
 * The performance, if it is a win from a covered board. Lessons and drills
 * begin part-solved, and a game in turns clears no board.
 */
export function winFromStart(
  options: Options,
  played?: Performance,
): Performance | undefined {
  return played?.won && !givenOf(options) && !options.variant.turns
    ? played
    : undefined;
}
