import type { Cell, Size } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { Difficulty } from "../solver/clear.ts";
import type { Cover } from "./covers.ts";
import type { Mode } from "./modes.ts";

export const LEVEL_NAMES = [
  "beginner",
  "ten",
  "intermediate",
  "expert",
] as const;
export type Level = typeof LEVEL_NAMES[number];

export type Shape = Size & { readonly mines: number };

export const LEVELS: Record<Level, Shape & { leastBbbv: number }> = {
  beginner: { width: 9, height: 9, mines: 10, leastBbbv: 5 },
  ten: { width: 10, height: 10, mines: 10, leastBbbv: 5 },
  intermediate: { width: 16, height: 16, mines: 40, leastBbbv: 30 },
  expert: { width: 30, height: 16, mines: 99, leastBbbv: 100 },
};

export const ARCADE_SHAPE: Shape = { width: 9, height: 9, mines: 10 };
export const ARCADE_LIMIT_MS = 70_000;

/** In the order in which they are taught. */
export const LESSON_NAMES = [
  "number",
  "flag",
  "chord",
  "one-one",
  "one-two",
  "one-two-one",
  "one-two-two-one",
  "reduce",
  "overlap",
  "suppose",
  "count",
  "guess",
] as const;
export type Lesson = typeof LESSON_NAMES[number];

export const ORIGINS = [
  "dealt",
  "brought",
  "retried",
  "daily",
  "lesson",
  "drill",
  "race",
] as const;
export type Origin = typeof ORIGINS[number];

/** What is chosen before a game starts. None of it is secret. */
export type Options = Shape & {
  readonly mode: Mode;
  readonly level: Level | "custom";
  readonly origin: Origin;
  readonly chain: boolean;
  readonly noGuess: boolean;
  readonly limitMs?: number;
  /** The cell to begin with, on a board that was laid beforehand. */
  readonly start?: Cell;
  /** The player's name, in a scored mode. */
  readonly name?: string;
  /** The UTC day whose daily board this is, counted from 1970. */
  readonly day?: number;
  /** The hardest step that a no-guess deal is to need. */
  readonly difficulty?: Difficulty;
  /** The position to begin from, where that is not an untouched board. */
  readonly given?: readonly Cover[];
  readonly lesson?: Lesson;
  /** The lost game whose position a drill offers again. */
  readonly drill?: string;
  /** The race that is run on this board. */
  readonly race?: string;
};

export function classicOptions(
  board: Level | Shape,
  { chain = false, noGuess = false } = {},
): Options {
  const isLevel = typeof board === "string";
  const { width, height, mines } = isLevel ? LEVELS[board] : board;
  return {
    mode: "classic",
    level: isLevel ? board : "custom",
    origin: "dealt",
    width,
    height,
    mines,
    chain: chain || board === "ten",
    noGuess,
  };
}

export function arcadeOptions(name: string, limited: boolean): Options {
  return {
    ...classicOptions(ARCADE_SHAPE),
    mode: "arcade",
    name,
    limitMs: limited ? ARCADE_LIMIT_MS : undefined,
  };
}

/** The options for playing a layout that the player brought. */
export function broughtOptions(
  chosen: Options,
  layout: Layout,
  start?: Cell,
): Options {
  return {
    ...chosen,
    level: "custom",
    origin: "brought",
    width: layout.width,
    height: layout.height,
    mines: layout.mines.length,
    noGuess: false,
    difficulty: undefined,
    start,
  };
}
