// All that the computer is given. It is made from a `View`, so it holds no hidden mine.
import { allCells, type Cell } from "../../board/grid.ts";
import { positionOf, type View } from "../../rules/view.ts";
import { HIDDEN, type Position } from "../../solver/position.ts";

export type Sight = {
  readonly position: Position & { readonly shownMines: readonly Cell[] };
  /** The cells that can still be opened. */
  readonly hidden: readonly Cell[];
  readonly ownScore: number;
  readonly theirScore: number;
  readonly mayBomb: boolean;
};

/** What the player whose turn it is can see. */
export function sightOf(view: View): Sight {
  const { seat, scores, hasBomb } = view.turns!;
  const cells = allCells(view.options);
  const shownMines = cells.filter((cell) => view.cells[cell] === "found");
  const position = { ...positionOf(view), shownMines };
  const [ownScore, theirScore] = [scores[seat], scores[1 - seat]];
  return {
    position,
    hidden: cells.filter((cell) =>
      position.numbers[cell] === HIDDEN && view.cells[cell] !== "found"
    ),
    ownScore,
    theirScore,
    mayBomb: hasBomb[seat] && ownScore < theirScore,
  };
}
