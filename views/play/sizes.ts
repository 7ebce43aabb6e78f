import { GEOMETRY } from "../../engine/board/adjacency.ts";
import {
  gridOf,
  MAX_SIDE,
  MIN_SIDE,
  type Size,
} from "../../engine/board/grid.ts";
import { fitOf } from "../parts/fit.ts";
import { CELL_PX } from "../parts/settings.ts";

/** As in static/js/flood.js. */
const LAST_WAVE = 12;

/** The security policy forbids a style attribute, so numbers reach CSS by these rules. */
export function sizesCss(): string {
  const rules = (
    least: number,
    most: number,
    rule: (n: number) => string,
  ): string[] =>
    Array.from({ length: most - least + 1 }, (_, i) => rule(least + i));
  return [
    ...rules(
      MIN_SIDE,
      MAX_SIDE,
      (n) => `[data-columns="${n}"]{--columns:${n}}`,
    ),
    ...rules(MIN_SIDE, MAX_SIDE, (n) => `[data-rows="${n}"]{--rows:${n}}`),
    ...rules(0, LAST_WAVE, (n) => `[data-wave="${n}"]{--wave:${n}}`),
    ...rules(
      CELL_PX.least,
      CELL_PX.most,
      (n) => `[data-cell-size="${n}"]{--fixed:${n}px}`,
    ),
  ].join("\n");
}

export function sizeAttributes(size: Size): Record<string, unknown> {
  const { width, height } = size;
  return {
    "data-columns": width,
    "data-rows": height,
    "data-grid": size.grid,
    "data-wraps": GEOMETRY[gridOf(size)].wraps ? "" : undefined,
    "data-fit": fitOf(size),
  };
}
