import { allCells, type Cell, cellCount, neighbours } from "../board/grid.ts";
import { bbbvOf, type Layout } from "../board/layout.ts";
import { type Random, sample } from "../random.ts";
import { dealNoGuess } from "../solver/no-guess.ts";
import type { Budget, Work } from "../work.ts";
import { LEVELS, MODES, type Options } from "./options.ts";

/** Lays mines and items. Only a no-guess deal can fail, past its budget. */
export function* deal(
  options: Options,
  first: Cell,
  random: Random,
  budget: Budget,
): Work<Layout | undefined> {
  const { width, height, level, difficulty } = options;
  const leastBbbv = level === "custom" ? 0 : LEVELS[level].leastBbbv;
  let mines: Cell[] | undefined;
  do {
    mines = options.noGuess
      ? yield* dealNoGuess(
        options,
        options.mines,
        first,
        random,
        budget,
        difficulty,
      )
      : scatter(options, first, random);
    if (!mines) return undefined;
  } while (leastBbbv > 0 && bbbvOf(options, mines).bbbv < leastBbbv);

  const each = MODES[options.mode].items;
  const items = each > 0
    ? sample(random, others(options, mines), 2 * each)
    : [];
  return {
    width,
    height,
    mines: mines.sort((a, b) => a - b),
    suits: items.slice(0, each),
    detectors: items.slice(each),
  };
}

function scatter(options: Options, first: Cell, random: Random): Cell[] {
  const block = [first, ...neighbours(options, first)];
  const fits = options.mines <= cellCount(options) - block.length;
  const spared = MODES[options.mode].flood && fits ? block : [first];
  return sample(random, others(options, spared), options.mines);
}

function others(options: Options, cells: readonly Cell[]): Cell[] {
  const taken = new Set(cells);
  return allCells(options).filter((cell) => !taken.has(cell));
}
