import * as fc from "fast-check";
import { GEOMETRY } from "../../../engine/board/adjacency.ts";
import {
  allCells,
  cellName,
  neighbours,
  sizeOf,
} from "../../../engine/board/grid.ts";
import { sample } from "../../../engine/random.ts";
import { HIDDEN } from "../../../engine/solver/position.ts";
import { seeded } from "../../support/random.ts";

/** A position from its picture: digits are open, `.` is hidden. */
export function drawn(mines, rows) {
  const numbers = Int8Array.from(
    rows.join(""),
    (sign) => sign === "." ? HIDDEN : Number(sign),
  );
  return { width: rows[0].length, height: rows.length, mines, numbers };
}

export function cellNamed(size, name) {
  return allCells(size).find((cell) => cellName(size, cell) === name);
}

export function hiddenCells(position) {
  return allCells(position).filter((cell) => position.numbers[cell] === HIDDEN);
}

/** The position in which the safe cells that `isOpen` picks are open. */
function shownOn(size, mines, isOpen) {
  const mined = new Set(mines);
  const numbers = Int8Array.from(
    allCells(size),
    (cell) =>
      !mined.has(cell) && isOpen(cell)
        ? neighbours(size, cell).filter((other) => mined.has(other)).length
        : HIDDEN,
  );
  return { ...size, mines: mined.size, numbers };
}

/** A random layout with some percent of its safe cells open, anywhere. */
export function scattered(seed, size, mines, percentOpen) {
  const random = seeded(seed);
  const layout = sample(random, allCells(size), mines);
  return shownOn(size, layout, () => random(100) < percentOpen);
}

/** Opens some cells so that each shows 3, 4 or 5, which proves next to nothing. */
function undecided(side, isOpenAt) {
  const size = { width: side, height: side };
  const isOpen = (cell) => {
    const column = cell % side, row = Math.floor(cell / side);
    return column % 2 === 1 && row % 2 === 1 &&
      Math.max(column, row) < side - 1 && isOpenAt(column, row);
  };
  const random = seeded(side);
  const mines = new Set(
    allCells(size).filter((cell) => !isOpen(cell) && random(2)),
  );
  const rings = allCells(size).filter(isOpen)
    .map((cell) => neighbours(size, cell));
  for (let isDone = false; !isDone;) {
    isDone = true;
    for (const around of rings) {
      const number = around.filter((cell) => mines.has(cell)).length;
      if (number < 3) mines.add(around[random(8)]);
      if (number > 5) mines.delete(around[random(8)]);
      isDone &&= number >= 3 && number <= 5;
    }
  }
  const rows = allCells(size).map((cell) => mines.has(cell) ? "*" : ".").join(
    "",
  )
    .match(new RegExp(`.{${side}}`, "g"));
  return { ...shownOn(size, [...mines], isOpen), rows };
}

/** A lattice of numbers: one part, and on a large board too wide to sweep. */
export function tangled(side = 100) {
  return undecided(side, () => true);
}

/** Dozens of lattices side by side, each just narrow enough to sweep. */
export function islands() {
  return undecided(100, (column, row) => column % 12 < 11 && row % 12 < 11);
}

/** One narrow part that winds down a 100 × 100 board as far as a row. */
export function serpent(lastRow) {
  return undecided(
    100,
    (column, row) =>
      row <= lastRow && (row % 4 === 1 || column === (row % 8 === 3 ? 97 : 1)),
  );
}

/** Positions small enough for `layoutsOf`, with a safe cell still hidden. */
export function smallPositionsOn(grid) {
  const min = GEOMETRY[grid].leastSide;
  return fc.record({
    seed: fc.noBias(fc.nat()),
    width: fc.noBias(fc.integer({ min, max: 6 })),
    height: fc.noBias(fc.integer({ min, max: 5 })),
    percentMines: fc.noBias(fc.integer({ min: 10, max: 45 })),
    percentOpen: fc.noBias(fc.integer({ min: 0, max: 70 })),
  }).map(({ seed, width, height, percentMines, percentOpen }) => {
    const mines = Math.ceil(width * height * percentMines / 100);
    return scattered(seed, sizeOf({ width, height, grid }), mines, percentOpen);
  }).filter((position) => {
    const hidden = hiddenCells(position).length;
    return hidden > position.mines && hidden <= 17;
  });
}

export const smallPositions = smallPositionsOn("square");

/** Every way to put mines on `cells` that satisfies `numbers`, by brute force. */
function fillings(position, cells, numbers, total?) {
  const bitsOf = (some) =>
    some.reduce((bits, cell) => bits | 1 << cells.indexOf(cell), 0);
  const countOf = (bits) => bits && 1 + countOf(bits & bits - 1);
  const checks = numbers.map((number) => ({
    bits: bitsOf(neighbours(position, number).filter((c) => cells.includes(c))),
    mines: position.numbers[number],
  }));
  if (total !== undefined) checks.push({ bits: bitsOf(cells), mines: total });
  const found = [];
  /** Tries both ways for each of the first `left` cells, while every check can still hold. */
  function lay(laid, left) {
    const most = laid | (1 << left) - 1;
    const canHold = ({ bits, mines }) =>
      countOf(laid & bits) <= mines && mines <= countOf(most & bits);
    if (!checks.every(canHold)) return;
    if (left === 0) return found.push(cells.filter((_, i) => laid >> i & 1));
    lay(laid, left - 1);
    lay(laid | 1 << left - 1, left - 1);
  }
  lay(0, cells.length);
  return found;
}

export function openCells(position) {
  return allCells(position).filter((cell) => position.numbers[cell] !== HIDDEN);
}

/** The layouts that satisfy just these numbers, whatever the mine count. */
export function layoutsFitting(position, numbers) {
  const touched = hiddenCells(position).filter((cell) =>
    neighbours(position, cell).some((other) => numbers.includes(other))
  );
  return { touched, layouts: fillings(position, touched, numbers) };
}

export function layoutsOf(position) {
  const cells = hiddenCells(position);
  return fillings(position, cells, openCells(position), position.mines);
}

export function bruteForceOdds(position) {
  const layouts = layoutsOf(position);
  return allCells(position).map((cell) =>
    layouts.filter((mines) => mines.includes(cell)).length / layouts.length
  );
}

/** The cells whose odds are off by over 1e-9, or wrongly given as certain. */
export function mismatches(actual, expected) {
  return expected.map((_, cell) => cell).filter((cell) => {
    const chance = expected[cell] ?? 0;
    return !(Math.abs(actual[cell] - chance) <= 1e-9) ||
      Number.isInteger(actual[cell]) !== Number.isInteger(chance);
  });
}
