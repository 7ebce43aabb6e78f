// How much of the solver's help is told, and when.
import { allCells, type Cell, neighbours } from "../board/grid.ts";
import { startCellOf } from "../rules/source.ts";
import type { View } from "../rules/view.ts";
import {
  numbersIn,
  type Proof,
  type Rule,
  type Step,
} from "../solver/proof.ts";

/** A longer argument comes a step at a time. */
export const MAX_STEPS_AT_ONCE = 4;

/** The rules of the steps that settle their cells for good. */
const DECIDING_RULES: readonly Rule[] = [
  "start",
  "filled",
  "satisfied",
  "rest-safe",
  "rest-mines",
  "so",
  "tried",
  "none-left",
];

/** A proof without the steps that only prove mines which have their flags. */
export function stepsToTell(
  { cells }: Pick<View, "cells">,
  { cell, steps }: Proof,
): Step[] {
  const wanted = new Set<Cell>([cell]);
  const told: Step[] = [];
  let suppositions = 0;
  let isTold = false;
  for (const step of steps.toReversed()) {
    // A step that settles nothing goes with the one that it leads to.
    if (suppositions === 0 && DECIDING_RULES.includes(step.rule)) {
      isTold = step.cells.some((each) => wanted.has(each));
    }
    if (step.rule === "so") suppositions++;
    if (step.rule === "suppose") suppositions--;
    if (!isTold) continue;
    told.unshift(step);
    for (const each of step.safe) wanted.add(each);
    for (const each of step.mines) if (cells[each] !== "flag") wanted.add(each);
  }
  return told;
}

/** The numbers that a player has to look at. */
export function numbersToSee(view: View, proof: Proof): Cell[] {
  const read = numbersIn(stepsToTell(view, proof));
  return [...new Set([...read, ...proof.flank ?? []])].sort((a, b) => a - b);
}

/** The index of the step that `why` has reached, if it was asked. After the last it starts again. */
export function stepAsked(
  { hintPart }: View,
  steps: number,
): number | undefined {
  return typeof hintPart === "number" ? (hintPart - 1) % steps : undefined;
}

/** The hidden cells that no number touches. They all have the same odds. */
export function innerCells({ options, cells }: View): Cell[] {
  const isOpen = (cell: Cell): boolean => typeof cells[cell] === "number";
  return allCells(options).filter((cell) =>
    !isOpen(cell) && cell !== startCellOf(options) &&
    !neighbours(options, cell).some(isOpen)
  );
}

export function isCertain(chance: number): boolean {
  return chance === 0 || chance === 1;
}

/** Steps in the pieces that stand on their own: a whole supposition, or else one step. */
export function piecesOf(steps: readonly Step[]): Step[][] {
  const pieces: Step[][] = [];
  let suppositions = 0;
  for (const step of steps) {
    if (suppositions === 0) pieces.push([]);
    pieces[pieces.length - 1].push(step);
    if (step.rule === "suppose") suppositions++;
    if (step.rule === "so") suppositions--;
  }
  return pieces;
}
