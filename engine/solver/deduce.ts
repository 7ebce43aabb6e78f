import type { Cell } from "../board/grid.ts";
import { BATCH, type Steps } from "./budget.ts";
import { type Knowledge, MINE, SAFE } from "./knowledge.ts";
import { ringSize } from "./ring.ts";

/**
 * Proves all that follows from one number or two at a time. Given `open`, it
 * opens each cell that it proves safe and goes on with the number shown.
 * Returns false if it meets a number that cannot be satisfied.
 */
export function* deduce(
  knowledge: Knowledge,
  open?: (cell: Cell) => number,
  byPairs = true,
): Steps<boolean> {
  const { changed, toOpen, unknown, minesNeeded } = knowledge;
  // Pairs cost more, so they wait until single numbers have nothing to give.
  const toPair: Cell[] = [];
  let cost = 20;
  for (;;) {
    if (open && toOpen.length > 0) {
      const cell = toOpen.pop()!;
      knowledge.read(cell, open(cell));
      cost += 6;
    } else if (changed.length > 0) {
      const number = changed.pop()!;
      const ring = unknown[number];
      const room = ringSize(ring);
      if (minesNeeded[number] < 0 || minesNeeded[number] > room) break;
      if (minesNeeded[number] === 0) knowledge.decideRing(number, ring, SAFE);
      else if (minesNeeded[number] === room) {
        knowledge.decideRing(number, ring, MINE);
      } else if (byPairs) toPair.push(number);
      cost += 3;
    } else if (toPair.length > 0) {
      const number = toPair.pop()!;
      if (unknown[number] === 0) continue;
      if (pairUp(knowledge, number)) toPair.push(number);
      cost += 12;
    } else {
      yield cost;
      return true;
    }
    if (cost > BATCH) {
      yield cost;
      cost = 0;
    }
  }
  yield cost;
  return false;
}

/**
 * Looks for a number that overlaps this one, where one of the two owes so much
 * more that its own cells must all be mines, and the other's own cells safe.
 */
function pairUp(knowledge: Knowledge, number: Cell): boolean {
  const { rings, unknown, minesNeeded } = knowledge;
  for (const shared of rings.overlaps(number)) {
    const { other } = shared;
    if ((unknown[other] & shared.theirs) === 0) continue;
    const ours = unknown[number] & ~shared.ours;
    const theirs = unknown[other] & ~shared.theirs;
    if (ours === 0 && theirs === 0) continue;

    const surplus = minesNeeded[number] - minesNeeded[other];
    const oursAreMines = surplus === ringSize(ours);
    if (!oursAreMines && -surplus !== ringSize(theirs)) continue;
    knowledge.decideRing(number, ours, oursAreMines ? MINE : SAFE);
    knowledge.decideRing(other, theirs, oursAreMines ? SAFE : MINE);
    return true;
  }
  return false;
}
