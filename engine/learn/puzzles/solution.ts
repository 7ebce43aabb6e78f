import { allCells } from "../../board/grid.ts";
import { givenOf } from "../../rules/source.ts";
import { positionOf, type View } from "../../rules/view.ts";
import { explain } from "../../solver/explain.ts";
import { hint } from "../../solver/hint.ts";
import type { Proof } from "../../solver/proof.ts";
import { isSolved } from "../../variants/puzzle-score.ts";
import type { Budget, Work } from "../../work.ts";

/** For a puzzle that has ended: the proof of the cell that solved it, or else the simplest. */
export function* solutionOf(
  view: View,
  budget: Budget,
): Work<Proof | undefined> {
  const given = givenOf(view.options)!;
  const cells = allCells(view.options).map((cell) =>
    given[cell] === "open" ? view.cells[cell] : "hidden"
  );
  const position = positionOf({ ...view, cells });
  const found = view.result?.openedLast?.at(0);
  return isSolved(view) && found !== undefined
    ? yield* explain(position, found, false, budget)
    : (yield* hint(position, budget))?.proof;
}
