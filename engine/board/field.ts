import { adjacencyOf, NO_CELL, SLOTS } from "./adjacency.ts";
import { type Cell, cellCount } from "./grid.ts";
import type { Layout } from "./layout.ts";

export const ITEMS = ["suit", "detector"] as const;
export type Item = typeof ITEMS[number];

/** A layout, arranged for looking cells up. This is the game's secret. */
export type Field = {
  readonly layout: Layout;
  /** 1 where a mine lies. */
  readonly mined: Uint8Array;
  /** How many of each cell's neighbours are mines. */
  readonly numbers: Uint8Array;
  readonly items: ReadonlyMap<Cell, Item>;
};

export function fieldOf(layout: Layout): Field {
  const mined = new Uint8Array(cellCount(layout));
  const numbers = new Uint8Array(mined.length);
  // Every request does this for every mine, so it builds no list of neighbours.
  const table = adjacencyOf(layout);
  for (const mine of layout.mines) {
    mined[mine] = 1;
    for (let at = mine * SLOTS; at < (mine + 1) * SLOTS; at++) {
      if (table[at] !== NO_CELL) numbers[table[at]]++;
    }
  }
  const items = new Map<Cell, Item>();
  for (const cell of layout.suits) items.set(cell, "suit");
  for (const cell of layout.detectors) items.set(cell, "detector");
  return { layout, mined, numbers, items };
}
