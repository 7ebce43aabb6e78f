import type { Cell, Size } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { Mode } from "./modes.ts";
import type { Deal, SecretUntil, Source } from "./source.ts";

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

/** What is chosen before a game starts. None of it is secret. */
export type Options = Shape & {
  readonly mode: Mode;
  readonly level: Level | "custom";
  readonly chain: boolean;
  readonly source: Source;
  readonly secretUntil: SecretUntil;
  readonly limitMs?: number;
  /** The player's name, in a scored mode. */
  readonly name?: string;
};

export function classicOptions(
  board: Level | Shape,
  { chain = false, deal = "random" }: { chain?: boolean; deal?: Deal } = {},
): Options {
  const isLevel = typeof board === "string";
  const { width, height, mines } = isLevel ? LEVELS[board] : board;
  return {
    mode: "classic",
    level: isLevel ? board : "custom",
    source: { kind: "dealt", deal },
    secretUntil: {},
    width,
    height,
    mines,
    chain: chain || board === "ten",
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
    source: { kind: "brought", start },
    width: layout.width,
    height: layout.height,
    mines: layout.mines.length,
  };
}
