import type { Cell } from "../board/grid.ts";
import { BATCH, type Steps } from "./budget.ts";
import type { Knowledge } from "./knowledge.ts";

/** What the open number at `number` says: `minesNeeded` of `cells` are mines. */
export type Clue = {
  readonly number: Cell;
  readonly minesNeeded: number;
  readonly cells: readonly Cell[];
};

/** Cells that lie in the same clues, so that nothing tells them apart. */
type Group = {
  readonly cells: Cell[];
  /** Places in the part's list of clues. */
  readonly clues: readonly number[];
};

/** Clues linked by shared cells. Only the mine count ties parts together. */
export type Part = {
  readonly clues: readonly Clue[];
  /** In the order found, so the last lies at a far end. */
  readonly groups: readonly Group[];
};

export function* cluesOf(knowledge: Knowledge): Steps<Clue[]> {
  const { unknown, minesNeeded, rings } = knowledge;
  const clues: Clue[] = [];
  let cost = unknown.length >> 2;
  for (let number = 0; number < unknown.length; number++) {
    if (unknown[number] === 0) continue;
    const cells = rings.cells(number, unknown[number]);
    clues.push({ number, minesNeeded: minesNeeded[number], cells });
    if ((cost += 12) > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  yield cost;
  return clues;
}

export function* partsOf(clues: readonly Clue[]): Steps<Part[]> {
  const cluesAt = yield* cluesByCell(clues);
  const places = clues.map(() => -1);
  const parts: Part[] = [];
  let cost = 20;
  for (let first = 0; first < clues.length; first++) {
    if (places[first] >= 0) continue;
    places[first] = 0;
    const linked = [first];
    const groups: Group[] = [];
    for (const clue of linked) {
      // Cells of one group share every clue, so this one meets them all.
      const firstNew = groups.length;
      for (const cell of clues[clue].cells) {
        const touched = cluesAt.get(cell)!;
        if (touched.length === 0) continue;
        const inPart = touched.map((other) => {
          if (places[other] < 0) places[other] = linked.push(other) - 1;
          return places[other];
        });
        touched.length = 0;
        joinIntoPart(groups, firstNew, cell, inPart);
      }
      if ((cost += 20 + 10 * clues[clue].cells.length) > BATCH) {
        yield cost;
        cost = 0;
      }
    }
    parts.push({ clues: linked.map((clue) => clues[clue]), groups });
  }
  yield cost;
  return parts;
}

function* cluesByCell(clues: readonly Clue[]): Steps<Map<Cell, number[]>> {
  const cluesAt = new Map<Cell, number[]>();
  let cost = 0;
  for (let clue = 0; clue < clues.length; clue++) {
    for (const cell of clues[clue].cells) {
      const touched = cluesAt.get(cell);
      if (touched) touched.push(clue);
      else cluesAt.set(cell, [clue]);
    }
    if ((cost += 8 * clues[clue].cells.length) > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  yield cost;
  return cluesAt;
}

function joinIntoPart(
  groups: Group[],
  from: number,
  cell: Cell,
  clues: readonly number[],
): void {
  for (let place = from; place < groups.length; place++) {
    const group = groups[place];
    if (
      group.clues.length === clues.length &&
      group.clues.every((clue, i) => clue === clues[i])
    ) {
      group.cells.push(cell);
      return;
    }
  }
  groups.push({ cells: [cell], clues });
}

/**
 * Orders a part's groups so that few clues are half done at any time: the cost
 * of a sweep is exponential in how many are.
 */
export function* sweepOrder({ clues, groups }: Part): Steps<readonly Group[]> {
  if (groups.length <= 3) return groups;
  const groupsOf = clues.map((): number[] => []);
  let cost = 0;
  for (let place = 0; place < groups.length; place++) {
    for (const clue of groups[place].clues) groupsOf[clue].push(place);
    if ((cost += 20) > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  const waiting = groupsOf.map((places) => places.length);
  const isMet = groups.map(() => false);

  /** How many more clues are half done after this group than before. */
  function widening(group: Group): number {
    let more = 0;
    for (const clue of group.clues) {
      if (waiting[clue] === groupsOf[clue].length) more++;
      if (waiting[clue] === 1) more--;
    }
    return more;
  }

  const order: Group[] = [];
  const candidates = [groups.length - 1];
  isMet[groups.length - 1] = true;
  while (candidates.length > 0) {
    let best = 0;
    let least = Infinity;
    for (let i = 0; i < candidates.length; i++) {
      const more = widening(groups[candidates[i]]);
      // The oldest wins a tie, which keeps the front straight and so short.
      if (more >= least) continue;
      least = more;
      best = i;
    }
    const group = groups[candidates[best]];
    candidates.splice(best, 1);
    order.push(group);
    for (const clue of group.clues) {
      waiting[clue]--;
      for (const place of groupsOf[clue]) {
        if (!isMet[place]) candidates.push(place);
        isMet[place] = true;
      }
    }
    if ((cost += 15 + 2 * candidates.length) > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  yield cost;
  return order;
}
