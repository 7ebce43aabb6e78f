// A second opinion on proofs. It shares no code or method with the solver: each
// claim is tested against every way to fill the cells that its premises touch.
import assert from "node:assert/strict";
import { touch } from "../board/touch.ts";

function hiddenAround(position, cell) {
  return [...position.numbers.keys()].filter((other) =>
    position.numbers[other] === -1 && touch(position, cell, other)
  );
}

const exactly = (cells, mines) => ({ cells, least: mines, most: mines });

/** Every count of mines that some cells can have while all the claims hold. */
function countsOf(cells, claims) {
  const about = Map.groupBy(
    claims.flatMap((claim) => claim.cells.map((cell) => ({ cell, claim }))),
    ({ cell }) => cell,
  );
  const claimsOn = (cell) => (about.get(cell) ?? []).map(({ claim }) => claim);
  const counted = new Set(cells);
  const unplaced = new Set(cells);
  let sums = new Set([0]);
  for (const first of unplaced) {
    const region = new Set([first]);
    for (const cell of region) {
      unplaced.delete(cell);
      for (const claim of claimsOn(cell)) {
        claim.cells.forEach((c) => region.add(c));
      }
    }
    const [order, laid, found] = [[...region], new Map(), new Set()];
    const canHold = ({ cells, least, most }) =>
      cells.filter((cell) => laid.get(cell) === 1).length <= most &&
      cells.filter((cell) => laid.get(cell) !== 0).length >= least;
    (function extend(total) {
      if (laid.size === order.length) return found.add(total);
      const cell = order[laid.size];
      for (const mine of [0, 1]) {
        laid.set(cell, mine);
        if (claimsOn(cell).every(canHold)) {
          extend(total + (counted.has(cell) ? mine : 0));
        }
        laid.delete(cell);
      }
    })(0);
    sums = new Set([...sums].flatMap((sum) => [...found].map((n) => sum + n)));
  }
  return [...sums];
}

/** Throws unless each step follows from those before it, and the last is the claim. */
export function checkProof(position, { cell, isMine, steps }) {
  const { numbers, start } = position;
  const clueOf = (n) => exactly(hiddenAround(position, n), numbers[n]);
  const open = [...numbers.keys()].filter((each) => numbers[each] !== -1);
  const given = start === undefined ? [] : [exactly([start], 0)];
  const scopes = [{ known: new Map() }];
  let left, proven, isBroken;

  steps.forEach((step, i) => {
    const { rule, cells, least, most } = step;
    const { known, supposed } = scopes.at(-1);
    const before = steps[i - 1];
    const holds = (claims) => {
      const counts = countsOf(cells, claims);
      assert(counts.length > 0, `${rule} rests on nothing`);
      assert(counts.every((n) => n >= least && n <= most), `${rule} is false`);
    };
    assert(cells.every((each) => numbers[each] === -1));
    assert(step.numbers.every((each) => numbers[each] >= 0));
    assert(step.mines.every((each) => known.get(each) === true));
    assert(step.safe.every((each) => known.get(each) === false));
    assert.equal(rule === "so", isBroken === true);
    const clues = step.numbers.map(clueOf);
    const premises = [
      exactly(step.mines, step.mines.length),
      exactly(step.safe, 0),
      ...before?.rule.startsWith("at-") ? [before] : [],
    ];

    if (rule === "suppose") {
      const inside = new Map([...known, [cells[0], least > 0]]);
      scopes.push({ known: inside, supposed: step });
      return;
    } else if (rule === "so") {
      assert.deepEqual([cells, least], [supposed.cells, 1 - supposed.least]);
      scopes.pop();
      isBroken = false;
    } else if (rule === "too-many" || rule === "too-few") {
      const [clue] = clues;
      holds(premises);
      const rest = clue.cells.filter((each) => !cells.includes(each));
      assert.equal(rest.length + cells.length, clue.cells.length);
      if (rule === "too-many") assert(least > clue.most);
      else {assert(
          most < clue.least && rest.every((c) => step.safe.includes(c)),
        );}
      isBroken = true;
    } else if (rule === "proven") {
      holds([...open.map(clueOf), ...given]);
      left = position.mines - cells.length;
      proven = cells;
    } else if (rule === "none-left") {
      assert(!proven.includes(cells[0]) && most === 0);
      assert(
        left === 0 ||
          (before.least === left && !before.cells.includes(cells[0])),
      );
    } else if (rule === "need") {
      assert(cells.every((each) => !proven.includes(each)));
      // The cells of a number that are left out are those provably safe.
      holds([...open.map(clueOf), ...given]);
      assert(cells.every((c) => clues.some((clue) => clue.cells.includes(c))));
    } else if (["over", "under", "gap"].includes(rule)) {
      assert.equal(cells.length + proven.length, numbers.length - open.length);
      const counts = countsOf(cells, [...open.map(clueOf), ...given, supposed]);
      const [below, above] = [-1, 1].map((side) =>
        counts.filter((n) => Math.sign(n - left) === side)
      );
      assert.equal(below.length + above.length, counts.length);
      assert.equal(Math.max(...below), rule === "over" ? -Infinity : most);
      assert.equal(Math.min(...above), rule === "under" ? Infinity : least);
      isBroken = true;
    } else if (rule === "start" || rule === "tried") {
      holds([...clues, ...given]);
    } else {
      holds([clues[0], ...premises]);
      for (const other of clues.slice(1)) {
        assert(cells.every((each) => other.cells.includes(each)));
      }
    }
    if (!isBroken && (most === 0 || least === cells.length)) {
      for (const each of cells) scopes.at(-1).known.set(each, least > 0);
    }
  });
  assert.equal(scopes.length, 1);
  assert(steps.at(-1).cells.includes(cell));
  assert.equal(scopes[0].known.get(cell), isMine);
}

/** The figures that a checked step's sentence is to state, beside cells' names. */
export function figuresOf(position, proof, step) {
  const { rule, numbers, mines, safe, cells, least, most } = step;
  const [first, second] = numbers.map((each) => position.numbers[each]);
  const left = position.mines - proof.steps[0].cells.length;
  const listed = numbers.length > 8 ? [numbers.length] : [];
  const elsewhere = () =>
    hiddenAround(position, numbers[0])
      .filter((c) => ![...mines, ...safe, ...cells].includes(c)).length;
  switch (rule) {
    case "filled":
    case "satisfied":
    case "rest-safe":
      return [first];
    case "at-least":
      return [first, second, first - mines.length, elsewhere(), least];
    case "at-most":
      return [first, second, most];
    case "rest-mines":
    case "too-many":
      return [first, least];
    case "too-few":
      return [first, most];
    case "tried":
      return listed;
    case "proven":
      return [position.mines, cells.length];
    case "need":
      return [...listed, left];
    case "over":
      return [least, left];
    case "under":
      return [most, left];
    case "gap":
      return [least, most, left];
    default:
      return [];
  }
}
