// Which cells the solver's help points at.
import type { Cell } from "../../engine/board/grid.ts";
import { drillPlaceOf } from "../../engine/learn/drills.ts";
import {
  innerCells,
  isCertain,
  numbersToSee,
  stepAsked,
  stepsToTell,
} from "../../engine/learn/hint-steps.ts";
import { causeOfLoss } from "../../engine/learn/loss.ts";
import { puzzleOf } from "../../engine/rules/source.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Proof } from "../../engine/solver/proof.ts";
import type { GameScreen } from "../play/screen.ts";

export type LossRing = "wasSafe" | "betterGuess" | "misled" | "lostHere";

type Shading = {
  /** The numbers and mines that a proof uses. */
  readonly basis: ReadonlySet<Cell>;
  /** The hidden cells among which the proof counts mines. */
  readonly shared: ReadonlySet<Cell>;
  /** Cells that touch no number have equal odds, so only the first shows them. These are the rest. */
  readonly quiet: ReadonlySet<Cell>;
  /** The cells that the cause of a loss names, and why. */
  readonly lossRings: ReadonlyMap<Cell, LossRing>;
};

// Each of up to 10,000 cells asks, so the answer is worked out once for each screen.
const shadings = new WeakMap<GameScreen, Shading>();

export function shadingOf(screen: GameScreen): Shading {
  let shading = shadings.get(screen);
  if (!shading) {
    const { view, advice: { hint, lossProofs, odds } } = screen;
    const proof = hint?.proof ?? lossProofs?.safe;
    const [basis, shared] = proof ? highlightedBy(view, proof) : [];
    const quiet = new Set(
      odds &&
        innerCells(view).slice(1).filter((cell) => !isCertain(odds[cell])),
    );
    shading = {
      basis: new Set(basis),
      shared: new Set(shared),
      quiet,
      lossRings: lossRingsOf(view, lossProofs?.safe),
    };
    shadings.set(screen, shading);
  }
  return shading;
}

function lossRingsOf(view: View, safe?: Proof): Map<Cell, LossRing> {
  const rings = new Map<Cell, LossRing>();
  if (safe && puzzleOf(view.options)) rings.set(safe.cell, "wasSafe");
  const place = drillPlaceOf(view.options);
  if (place !== undefined && !view.result) rings.set(place, "lostHere");
  const cause = causeOfLoss(view);
  if (!cause || cause.kind === "unknown" || cause.kind === "unlucky") {
    return rings;
  }
  const { verdict } = cause;
  if (verdict?.kind === "needless") rings.set(verdict.safe, "wasSafe");
  if (cause.kind === "wrong-flag") {
    for (const flag of cause.flags) rings.set(flag, "misled");
  } else if (verdict?.kind === "forced" && verdict.safest !== undefined) {
    rings.set(verdict.safest, "betterGuess");
  }
  return rings;
}

function highlightedBy(
  view: View,
  proof: Proof,
): [basis: Cell[], shared: Cell[]] {
  const steps = stepsToTell(view, proof);
  const asked = stepAsked(view, steps.length);
  if (asked !== undefined) {
    const { numbers, mines, cells, least, rule } = steps[asked];
    return least === cells.length && rule !== "gap"
      ? [[...numbers, ...mines, ...cells], []]
      : [[...numbers, ...mines], [...cells]];
  }
  const numbers = numbersToSee(view, proof);
  if (view.hintPart === "nudge") {
    // A proof of the start cell, or by the count of mines alone, uses no number.
    return [numbers.length > 0 ? numbers : [...steps[0].cells], []];
  }
  // A proof by contradiction only assumes its mines, so they are not marked.
  if (proof.idea === "suppose") return [numbers, []];
  const mines = steps.flatMap(({ rule, cells, mines }) =>
    rule === "proven"
      ? cells.filter((cell) => view.cells[cell] !== "flag")
      : mines
  );
  const counts = steps.filter(({ rule }) =>
    ["at-least", "at-most", "need"].includes(rule)
  );
  return [[...numbers, ...mines], counts.flatMap(({ cells }) => cells)];
}
