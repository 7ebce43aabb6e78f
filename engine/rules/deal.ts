import {
  allCells,
  type Cell,
  cellCount,
  neighbours,
  sizeOf,
} from "../board/grid.ts";
import { bbbvOf, type Layout, type SharedBoard } from "../board/layout.ts";
import { type Random, sample } from "../random.ts";
import { dealNoGuess } from "../solver/no-guess.ts";
import type { Budget, Work } from "../work.ts";
import type { Options } from "./game.ts";
import { LEVELS } from "./levels.ts";
import { difficultyOf, isNoGuess } from "./source.ts";

/** Lays mines and items. Only a no-guess deal can fail, past its budget. */
export function* deal(
  options: Options,
  first: Cell,
  random: Random,
  budget: Budget,
  variantState = options.variant.initialState,
): Work<Layout | undefined> {
  const { level } = options;
  const leastBbbv = level === "custom" ? 0 : LEVELS[level].leastBbbv;
  let mines: Cell[] | undefined;
  do {
    mines = isNoGuess(options)
      ? yield* dealNoGuess(
        options,
        options.mines,
        first,
        random,
        budget,
        difficultyOf(options),
      )
      : scatterMines(options, first, random);
    if (!mines) return undefined;
  } while (leastBbbv > 0 && bbbvOf(options, mines).bbbv < leastBbbv);

  const { suit: suits, detector } = options.variant.itemsToDeal(variantState);
  const all = suits + detector;
  const items = all > 0 ? sample(random, cellsExcept(options, mines), all) : [];
  return {
    ...sizeOf(options),
    mines: mines.sort((a, b) => a - b),
    suits: items.slice(0, suits),
    detectors: items.slice(suits),
  };
}

/** Deals around a first cell that is itself drawn. */
export function* dealShared(
  options: Options,
  random: Random,
  budget: Budget,
  variantState = options.variant.initialState,
): Work<SharedBoard | undefined> {
  const start = random(cellCount(options));
  const layout = yield* deal(options, start, random, budget, variantState);
  return layout && { layout, start };
}

function scatterMines(options: Options, first: Cell, random: Random): Cell[] {
  const block = [first, ...neighbours(options, first)];
  const fits = options.mines <= cellCount(options) - block.length;
  const spared = options.variant.floods && fits ? block : [first];
  return sample(random, cellsExcept(options, spared), options.mines);
}

function cellsExcept(options: Options, cells: readonly Cell[]): Cell[] {
  const taken = new Set(cells);
  return allCells(options).filter((cell) => !taken.has(cell));
}
