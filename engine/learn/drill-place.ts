// A drill is about the place where its game was lost.
import { type Cell, neighbours } from "../board/grid.ts";
import { HIDDEN, type Position } from "../solver/position.ts";

/** Cells within so many steps of each other can touch the same number. */
const NEAR = 2;

/**
 * The provably safe cells that answer a drill, the nearest first: those near
 * its place, or the nearest that there are.
 */
export function safeCellsNear(
  position: Position,
  chances: Float64Array,
  place: Cell,
): Cell[] {
  const steps = new Map([[place, 0]]);
  const found: Cell[] = [];
  // The map grows as the search goes outward.
  for (const [cell, away] of steps) {
    if (found.length > 0 && away > Math.max(NEAR, steps.get(found[0])!)) break;
    if (position.numbers[cell] === HIDDEN && chances[cell] === 0) {
      found.push(cell);
    }
    for (const next of neighbours(position, cell)) {
      if (!steps.has(next)) steps.set(next, away + 1);
    }
  }
  return found;
}
