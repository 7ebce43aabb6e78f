import type { Steps } from "./budget.ts";
import { deduce } from "./deduce.ts";
import { Knowledge, MINE, SAFE, UNKNOWN } from "./knowledge.ts";
import type { Minefield } from "./minefield.ts";
import { safeCells, sweepAll } from "./sweep.ts";
import { requireLayouts, weigh } from "./weigh.ts";

/** What a player knows who is about to open the start cell. */
export function knowledgeAtStart(field: Minefield): Knowledge {
  const knowledge = new Knowledge(field.size, field.mines);
  knowledge.decide(field.start, SAFE);
  return knowledge;
}

/** Whether the cells still unknown are all safe or all mines. */
export function isSolvedByCount(
  { minesLeft, unknownCells }: Knowledge,
): boolean {
  return minesLeft === 0 || minesLeft === unknownCells;
}

/**
 * Whether deduction alone clears the board. This misses no deduction, or the
 * boards that need the rarer ones would never be dealt.
 */
export function* clearsWithoutGuessing(field: Minefield): Steps<boolean> {
  const knowledge = knowledgeAtStart(field);
  while (knowledge.toOpen.length > 0) {
    yield* deduce(knowledge, field.open);
    if (isSolvedByCount(knowledge)) return true;

    const sweeps = yield* sweepAll(knowledge);
    for (const cell of sweeps.flatMap(safeCells)) knowledge.decide(cell, SAFE);
    if (knowledge.toOpen.length > 0) continue;

    const { chances } = requireLayouts(yield* weigh(knowledge, sweeps));
    for (let cell = 0; cell < chances.length; cell++) {
      if (knowledge.findings[cell] !== UNKNOWN) continue;
      if (chances[cell] === 0) knowledge.decide(cell, SAFE);
      else if (chances[cell] === 1) knowledge.decide(cell, MINE);
    }
  }
  return false;
}

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

/**
 * The hardest step that a board needs, if it is no-guess: one number at a time,
 * two, or more than that or the mine count.
 */
export function* gradeBoard(field: Minefield): Steps<Difficulty> {
  for (const difficulty of ["easy", "medium"] as const) {
    const knowledge = knowledgeAtStart(field);
    yield* deduce(knowledge, field.open, difficulty === "medium");
    if (knowledge.minesLeft === knowledge.unknownCells) return difficulty;
  }
  return "hard";
}
