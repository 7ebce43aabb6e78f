import type { Size } from "../../engine/board/grid.ts";

/** How many columns fit across a phone. */
const FIT_WITH_LABELS = 12;
const FIT_WITHOUT_LABELS = 16;
/** Boards of more cells than this are drawn only where they are in view. */
export const HUGE_CELLS = 2000;

/** The value of `data-fit`, which tells the style sheets how to fit a board on a phone. */
export function fitOf({ width, height, grid }: Size): string {
  // The other grids are drawn by rules that know only one way up.
  const isTurned = !grid && width > height && width > FIT_WITH_LABELS;
  const across = isTurned ? height : width;
  return [
    isTurned && "turned",
    across > FIT_WITH_LABELS &&
    (across > FIT_WITHOUT_LABELS ? "scrolls" : "tight"),
    width * height > HUGE_CELLS && "huge",
  ].filter((word) => word).join(" ");
}
