import type { Cell } from "../board/grid.ts";
import type { Budget, Work } from "../work.ts";
import { type Steps, withinBudget, withStepLimit } from "./budget.ts";
import { proofByCount, proofFromNumbers } from "./explain.ts";
import { bestGuess } from "./guess.ts";
import { type Knowledge, knowledgeOf, MINE, UNKNOWN } from "./knowledge.ts";
import { cluesOf, partsOf } from "./parts.ts";
import type { Position } from "./position.ts";
import type { Hint, SafeCellFound } from "./reason.ts";
import { type Proofs, simpleReason } from "./simple-reason.ts";
import { type Sweep, sweep } from "./sweep.ts";
import { requireLayouts, weigh } from "./weigh.ts";
import { widerReason, widerReasonInPatches } from "./wider-reason.ts";

/** A part with more clues than this may well be too tangled to sweep whole. */
const LARGE_PART = 60;
const PATCH_STEPS = 30_000_000;

/**
 * The provably safe cell with the simplest reason, or else the best guess.
 * Some safe cell must still be hidden.
 */
export function* hint(
  position: Position,
  budget: Budget,
): Work<Hint | undefined> {
  return yield* withinBudget(budget, simplestHint(position));
}

function* simplestHint(position: Position): Steps<Hint> {
  function* proven({ kind, cell, numbers }: SafeCellFound): Steps<Hint> {
    return {
      kind,
      cell,
      proof: yield* proofFromNumbers(position, numbers, cell),
    };
  }
  if (position.start !== undefined) {
    return yield* proven({ kind: "start", cell: position.start, numbers: [] });
  }
  const shown = yield* knowledgeOf(position);
  const proofs: Proofs = new Map();
  const simple = yield* simpleReason(shown, proofs);
  if (simple) return yield* proven(simple);

  const knowledge = shown.copy();
  for (const mine of proofs.keys()) knowledge.decide(mine, MINE);
  yield 200 + 5 * proofs.size;
  const clues = yield* cluesOf(knowledge);
  // Small parts make for short arguments, and cost least.
  const parts = (yield* partsOf(clues))
    .sort((a, b) => a.clues.length - b.clues.length);
  const inLargeParts = parts.filter(({ clues }) => clues.length > LARGE_PART)
    .flatMap(({ clues }) => clues);
  const inPatch = yield* withStepLimit(
    PATCH_STEPS,
    widerReasonInPatches(shown, proofs, inLargeParts),
  );
  if (inPatch) return yield* proven(inPatch);

  const sweeps: Sweep[] = [];
  for (const part of parts) {
    const swept = yield* sweep(part);
    const wider = yield* widerReason(shown, proofs, part, swept);
    if (wider) return yield* proven(wider);
    sweeps.push(swept);
  }

  const weighed = requireLayouts(yield* weigh(knowledge, sweeps));
  const safe = firstSafe(knowledge, weighed.chances);
  if (safe !== undefined) {
    const proof = yield* proofByCount(position, safe);
    return { kind: "mine-count", cell: safe, proof: proof! };
  }
  const cell = yield* bestGuess(knowledge, weighed);
  const risk = weighed.chances[cell];
  return { kind: "guess", cell, risk };
}

function firstSafe(
  { findings }: Knowledge,
  chances: Float64Array,
): Cell | undefined {
  const cell = chances.findIndex((chance, cell) =>
    chance === 0 && findings[cell] === UNKNOWN
  );
  return cell < 0 ? undefined : cell;
}
