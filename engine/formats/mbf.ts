import { columnOf, rowOf } from "../grid.ts";
import type { Layout } from "../layout.ts";

/** MBF has no items, so suits and detectors become plain safe cells. */
export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = layout;
  return Uint8Array.from([
    width,
    height,
    mines.length >> 8,
    mines.length & 0xff,
    ...mines.flatMap((mine) => [columnOf(layout, mine), rowOf(layout, mine)]),
  ]);
}
