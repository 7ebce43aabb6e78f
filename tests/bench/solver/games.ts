import { allCells, neighbours } from "../../../engine/board/grid.ts";
import { sample } from "../../../engine/random.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { deduce } from "../../../engine/solver/deduce.ts";
import { Knowledge, SAFE } from "../../../engine/solver/knowledge.ts";
import { hint } from "../../../engine/solver/hint.ts";
import { odds } from "../../../engine/solver/odds.ts";
import { HIDDEN } from "../../../engine/solver/position.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

const EXPERT = { width: 30, height: 16 };
const MINES = 99;
const SAFE_CELLS = 30 * 16 - MINES;
const D4 = 3 * 30 + 3;

const AROUND = allCells(EXPERT).map((cell) => neighbours(EXPERT, cell));
const MINABLE = allCells(EXPERT)
  .filter((cell) => cell !== D4 && !AROUND[D4].includes(cell));

/** Opens D4, then whatever is hinted. `watch` sees each position and its hint. */
export function winsByHints(seed, watch?) {
  const mines = new Set(sample(seeded(seed), MINABLE, MINES));
  const numbers = new Int8Array(30 * 16).fill(HIDDEN);
  const position = { ...EXPERT, mines: MINES, numbers };
  let opened = 0;
  function open(cell) {
    if (numbers[cell] !== HIDDEN) return;
    numbers[cell] = AROUND[cell].filter((other) => mines.has(other)).length;
    opened++;
    if (numbers[cell] === 0) AROUND[cell].forEach(open);
  }

  open(D4);
  while (opened < SAFE_CELLS) {
    const found = finish(hint(position, postBudget()));
    if (!found) throw new Error(`Game ${seed} went over budget.`);
    watch?.(position, found, opened / SAFE_CELLS);
    if (mines.has(found.cell)) {
      if (found.kind === "guess") return false;
      throw new Error(`Game ${seed} was lost on a cell hinted as safe.`);
    }
    open(found.cell);
  }
  return true;
}

/**
 * The same game with the same result, in a fraction of the time. A guess comes
 * only once every provable cell is open, in whatever order, so the cells that
 * one or two numbers prove are opened without asking.
 */
export function winsByGuesses(seed, shape = { ...EXPERT, mines: MINES }) {
  const first = 3 * shape.width + 3;
  const spared = [first, ...neighbours(shape, first)];
  const minable = allCells(shape).filter((cell) => !spared.includes(cell));
  const mines = new Set(sample(seeded(seed), minable, shape.mines));
  const numbers = new Int8Array(shape.width * shape.height).fill(HIDDEN);
  const knowledge = new Knowledge(shape, shape.mines);
  const open = (cell) =>
    numbers[cell] = neighbours(shape, cell).filter((n) => mines.has(n)).length;
  for (let cell = first; !mines.has(cell);) {
    knowledge.decide(cell, SAFE);
    finish(deduce(knowledge, open));
    if (knowledge.unknownCells === knowledge.minesLeft) return true;
    ({ cell } = finish(
      hint({ ...shape, numbers }, postBudget()),
    ));
  }
  return false;
}

/**
 * How long odds take in the middle half of some games, at the positions that
 * one number does not move on: the easy ones would flatter the figure.
 */
export function oddsTimesMs(games) {
  const times = [];
  for (let seed = 1; seed <= games; seed++) {
    winsByHints(seed, (position, found, shareOpen) => {
      if (found.kind === "one-number" || Math.abs(shareOpen - 0.5) > 0.25) {
        return;
      }
      const before = performance.now();
      finish(odds(position, postBudget()));
      times.push(performance.now() - before);
    });
  }
  return times;
}
