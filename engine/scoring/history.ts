// What a player's history tells of a game, and the ways of looking through it.
import type { Game } from "../rules/game.ts";
import type { Options } from "../rules/options.ts";
import { tableOf, TABLES } from "../rules/tables.ts";
import { type Performance, performanceOf } from "./ranking.ts";

export const SHELVES = [...TABLES, "practice"] as const;
export type Shelf = typeof SHELVES[number];

export const RESULTS = ["won", "lost"] as const;
export const SORTS = ["date", "time", "rate", "efficiency"] as const;

export type HistoryFilter = {
  readonly table?: Shelf;
  readonly result?: typeof RESULTS[number];
  /** Any order but by date lists wins alone. */
  readonly sort?: typeof SORTS[number];
};

export type PastGame = {
  readonly id: string;
  readonly options: Options;
  readonly table: Shelf;
  /** An unfinished game has been left, but can still be played. */
  readonly result: "won" | "lost" | "abandoned" | "unfinished";
  readonly date: number;
  readonly played?: Performance;
};

export function shelfOf(game: Game): Shelf {
  return tableOf(game) ?? "practice";
}

export function pastGame(id: string, game: Game, leftAt = 0): PastGame {
  const played = performanceOf(game);
  const loss = game.result?.ending === "abandoned" ? "abandoned" : "lost";
  return {
    id,
    options: game.options,
    table: shelfOf(game),
    result: !played ? "unfinished" : played.won ? "won" : loss,
    date: played?.endedAt ?? leftAt,
    played,
  };
}

/** A win whose pace means something: a lesson or a drill begins part-solved. */
export function wholeWin(
  options: Options,
  played?: Performance,
): Performance | undefined {
  return played?.won && !options.given ? played : undefined;
}
