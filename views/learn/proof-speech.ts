import { type Cell, cellName } from "../../engine/board/grid.ts";
import { piecesOf, stepsToTell } from "../../engine/learn/hint-steps.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Proof, Step } from "../../engine/solver/proof.ts";
import type { Words } from "../words/en.ts";
import type { NumberAt } from "../words/step-facts.ts";

export function numberAt(view: View, cell: Cell): NumberAt {
  return {
    name: cellName(view.options, cell),
    shows: Number(view.cells[cell]),
  };
}

function stepWords(w: Words, view: View, proof: Proof, step: Step): string {
  const name = (cell: Cell): string => cellName(view.options, cell);
  const total = view.options.mines;
  const proven = proof.steps.find(({ rule }) => rule === "proven");
  return w.proof.steps[step.rule]({
    cells: step.cells.map(name),
    least: step.least,
    most: step.most,
    numbers: step.numbers.map((cell) => numberAt(view, cell)),
    known: step.mines.map(name),
    total,
    left: total - (proven?.least ?? 0),
  });
}

/** One sentence for each step that the player is shown. */
export function proofWords(w: Words, view: View, proof: Proof): string[] {
  return stepsToTell(view, proof).map((step) =>
    stepWords(w, view, proof, step)
  );
}

/** The sentences of several proofs, each without the steps that an earlier one has told. */
export function proofsWords(
  w: Words,
  view: View,
  proofs: readonly Proof[],
): string[][] {
  const told = new Set<string>();
  return proofs.map((proof) =>
    piecesOf(stepsToTell(view, proof)).flatMap((piece) => {
      const words = piece.map((step) => stepWords(w, view, proof, step));
      if (told.has(words.join())) return [];
      told.add(words.join());
      return words;
    })
  );
}

/** Names the kind of argument, or its pattern. */
export function ideaWords(w: Words, { idea, reducesTo }: Proof): string {
  return idea === "reduce" ? w.proof.reduces(reducesTo!) : w.proof.ideas[idea];
}
