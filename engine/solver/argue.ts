// Finds the steps by which a few numbers prove a cell safe or a mine.
import type { Cell } from "../board/grid.ts";
import type { Steps } from "./budget.ts";
import {
  type Inference,
  inferFromOne,
  inferFromPair,
  isConflict,
  remainderOf,
} from "./inferences.ts";
import type { Clue } from "./parts.ts";
import { decidingStep, type Step } from "./proof.ts";

/** Some steps, with the facts that must come before them. */
type Fact = {
  readonly steps: readonly Step[];
  readonly needs: readonly Fact[];
  /** The steps of its whole argument, shared ones counted again. */
  readonly length: number;
};

/** The fact that settles each cell. */
type Known = Map<Cell, Fact>;

/** A cell to settle, and how many suppositions may be open at once. */
export type Claim = { cell: Cell; isMine: boolean; depth: number };

export function* findProofSteps(
  clues: readonly Clue[],
  { cell, isMine, depth }: Claim,
  start?: Cell,
): Steps<Step[] | undefined> {
  const known: Known = new Map();
  if (start !== undefined) {
    learn(known, factOf([decidingStep("start", [start], false)], []));
  }
  yield* propagate(clues, known, cell);
  let fact = known.get(cell);
  for (let open = 1; !fact && open <= depth; open++) {
    fact = yield* disprove(clues, known, {
      cell,
      isMine: !isMine,
      depth: open,
    });
  }
  return fact && factsInOrder(fact).flatMap(({ steps }) => steps);
}

function factOf(steps: readonly Step[], needs: readonly Fact[]): Fact {
  const length = needs.reduce((sum, need) => sum + need.length, steps.length);
  return { steps, needs, length };
}

function learn(known: Known, fact: Fact): void {
  for (const cell of fact.steps.at(-1)!.cells) {
    if (!known.has(cell)) known.set(cell, fact);
  }
}

function shortestFact(facts: readonly Fact[]): Fact | undefined {
  return facts.toSorted((a, b) => a.length - b.length).at(0);
}

/**
 * Learns the fact with the shortest argument, again and again, until `goal` is
 * settled or nothing follows. Returns a conflict if it meets one.
 */
function* propagate(
  clues: readonly Clue[],
  known: Known,
  goal?: Cell,
): Steps<Fact | undefined> {
  const isMine = (cell: Cell): boolean | undefined => {
    const fact = known.get(cell);
    return fact && fact.steps.at(-1)!.least > 0;
  };
  const withNeeds = (steps: Inference): Fact => {
    const cells = steps.flatMap(({ mines, safe }) => [...mines, ...safe]);
    return factOf(steps, [...new Set(cells.map((cell) => known.get(cell)!))]);
  };
  while (goal === undefined || !known.has(goal)) {
    const left = clues.map((clue) => remainderOf(clue, isMine));
    const found = left.flatMap(inferFromOne);
    yield 100 + 100 * left.length;
    for (const a of found.length > 0 ? [] : left) {
      found.push(...left.flatMap((b) => inferFromPair(a, b)));
      yield 20 * left.length;
    }
    const conflict = shortestFact(found.filter(isConflict).map(withNeeds));
    const next = conflict ?? shortestFact(found.map(withNeeds));
    if (conflict || !next) return conflict;
    learn(known, next);
  }
  return undefined;
}

/** Supposes a claim. If that breaks a number, gives the opposite as a fact. */
function* disprove(
  clues: readonly Clue[],
  outside: Known,
  { cell, isMine, depth }: Claim,
): Steps<Fact | undefined> {
  const known = new Map(outside);
  const supposed = factOf([decidingStep("suppose", [cell], isMine)], []);
  learn(known, supposed);
  let conflict = yield* propagate(clues, known);
  while (!conflict && depth > 1) {
    const next = yield* disproveAny(clues, known, depth - 1);
    if (!next) break;
    learn(known, next);
    conflict = yield* propagate(clues, known);
  }
  if (!conflict) return undefined;

  // What holds without the supposition is said before it, and stays usable.
  const before = new Set(outside.values());
  const facts = factsInOrder(conflict, new Set([supposed]));
  const inside = facts.filter((fact) => !before.has(fact));
  yield 20 * (before.size + facts.length);
  return factOf([
    ...[supposed, ...inside].flatMap(({ steps }) => steps),
    decidingStep("so", [cell], !isMine),
  ], facts.filter((fact) => before.has(fact)));
}

function* disproveAny(
  clues: readonly Clue[],
  known: Known,
  depth: number,
): Steps<Fact | undefined> {
  const found: Fact[] = [];
  for (const cell of new Set(clues.flatMap(({ cells }) => cells))) {
    for (const isMine of known.has(cell) ? [] : [true, false]) {
      const fact = yield* disprove(clues, known, { cell, isMine, depth });
      if (fact) found.push(fact);
    }
  }
  return shortestFact(found);
}

/** A fact after all that it needs, each once. */
function factsInOrder(fact: Fact, met = new Set<Fact>()): Fact[] {
  if (met.has(fact)) return [];
  met.add(fact);
  return [...fact.needs.flatMap((need) => factsInOrder(need, met)), fact];
}
