// The options for a new game.
import type { Grid } from "../board/adjacency.ts";
import { type Cell, sizeOf } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { Options, Variant } from "../rules/game.ts";
import { type Level, type Shape, shapeOfLevel } from "../rules/levels.ts";
import type { Deal } from "../rules/source.ts";
import { currentVariant } from "./variants.ts";

export function classicOptions(
  board: Level | Shape,
  { chain = false, deal = "random", grid = "square" }: {
    chain?: boolean;
    deal?: Deal;
    grid?: Grid;
  } = {},
): Options {
  const isLevel = typeof board === "string";
  const shape = isLevel ? shapeOfLevel(board, grid) : board;
  return {
    variant: currentVariant("classic"),
    level: isLevel ? board : "custom",
    source: { kind: "dealt", deal },
    secretUntil: {},
    ...sizeOf({ ...shape, grid }),
    mines: shape.mines,
    chain: chain || board === "ten",
  };
}

/** The options for a variant that is played for points. */
export function scoredOptions(
  variant: Variant,
  name: string,
  hasTimeLimit: boolean,
): Options {
  if (!variant.scored) throw new Error(`${variant.name} is not scored.`);
  const { limitMs, ...shape } = variant.scored;
  return {
    ...classicOptions(shape),
    variant,
    name,
    limitMs: hasTimeLimit ? limitMs : undefined,
  };
}

/** The options for playing a layout that the player imported. */
export function importedOptions(
  chosen: Options,
  layout: Layout,
  start?: Cell,
): Options {
  return {
    ...chosen,
    level: "custom",
    source: { kind: "brought", start },
    ...sizeOf(layout),
    mines: layout.mines.length,
  };
}
