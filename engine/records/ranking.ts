import type { Game, Table } from "../rules/game.ts";
import { puzzleOf } from "../rules/source.ts";
import { penaltyMs, roundOf, scoreOf } from "../rules/state.ts";
import { isScored } from "../variants/variants.ts";

/** What a table knows of an ended game. */
export type Performance = {
  readonly won: boolean;
  readonly score: number;
  readonly pauses: number;
  readonly elapsedMs: number;
  readonly bbbv: number;
  readonly endedAt: number;
  /** These two are unknown for results that format 1 stored. */
  readonly clicks?: number;
  readonly isFlagless?: true;
  /** The board that it reached, in a game of several. */
  readonly round?: number;
};

/** A performance with its game's id. */
export type Played = Performance & { readonly game: string };

/** Absent while a game runs, and for one that ended before it was dealt. */
export function performanceOf(game: Game): Performance | undefined {
  // A player may solve hundreds of puzzles, which would swamp their history.
  if (!game.result || !game.field || puzzleOf(game.options)) return undefined;
  const round = roundOf(game);
  return {
    won: game.status === "won",
    score: scoreOf(game),
    pauses: game.pauses,
    elapsedMs: game.elapsedMs + penaltyMs(game),
    bbbv: game.result.bbbv,
    endedAt: game.result.endedAt,
    clicks: game.clicks,
    ...round && { round: round.number },
  };
}

export function playedOf(id: string, game: Game): Played | undefined {
  const performance = performanceOf(game);
  return performance && { ...performance, game: id };
}

/** A win's 3BV a second, or 0 where it took no time. */
export function rateOf({ bbbv, elapsedMs }: Performance): number {
  return elapsedMs && bbbv * 1000 / elapsedMs;
}

/** A win's 3BV a click, or 0 where the clicks are unknown. */
export function efficiencyOf({ bbbv, clicks }: Performance): number {
  return clicks ? bbbv / clicks : 0;
}

export function qualifies(table: Table, performance: Performance): boolean {
  return isScored(table) ? performance.score > 0 : performance.won;
}

/** Numbers to sort by, the most important first; lower is better. */
export function rankOrder(table: Table, performance: Performance): number[] {
  const { score, pauses, won, elapsedMs, endedAt } = performance;
  return isScored(table)
    ? [-score, pauses, won ? elapsedMs : 0, endedAt]
    : [elapsedMs, endedAt];
}

export function beats(
  table: Table,
  performance: Performance,
  other?: Performance,
): boolean {
  if (!qualifies(table, performance)) return false;
  if (!other) return true;
  const theirs = rankOrder(table, other);
  return compareOrders(rankOrder(table, performance), theirs) < 0;
}

/** Compares two lists of numbers by the first in which they differ. */
export function compareOrders(one: number[], other: number[]): number {
  return one.map((ours, i) => ours - other[i]).find((gap) => gap !== 0) ?? 0;
}

/** The better of two results, where there are any. */
export function better<T extends Performance>(
  table: Table,
  one: T | undefined,
  other: T | undefined,
): T | undefined {
  return other && beats(table, other, one) ? other : one;
}
