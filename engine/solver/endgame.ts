import type { Cell } from "../board/grid.ts";
import type { Steps } from "./budget.ts";
import { deduce } from "./deduce.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "./knowledge.ts";

/** More unknown cells than this make the search too slow to try. */
const MAX_CELLS = 80;

const EXPLODES = 9;

/**
 * One unknown cell, and what it shows in each layout: `EXPLODES`, or how many
 * of its unknown neighbours are mines.
 */
type Column = { readonly cell: Cell; readonly shows: number[] };

/** How many of some layouts the best play wins, and the cell that it opens. */
type Play = { readonly wins: number; readonly cell?: Cell };

/**
 * The guess that wins in the most layouts, by trying every line of play; none
 * if the cells are too many, or if no choice makes a difference.
 */
export function* endgameGuess(knowledge: Knowledge): Steps<Cell | undefined> {
  if (knowledge.unknownCells > MAX_CELLS) return undefined;
  const { findings, rings } = knowledge;
  const columns: Column[] = [];
  findings.forEach((finding, cell) => {
    if (finding === UNKNOWN) columns.push({ cell, shows: [] });
  });
  const around = columns.map(({ cell }) =>
    rings.cells(cell)
      .filter((other) => findings[other] === UNKNOWN)
  );
  // Cells by a number come first, as a wrong choice there fails soonest.
  const cells = columns.map(({ cell }) => cell)
    .sort((a, b) =>
      Number(knowledge.isInner(a)) - Number(knowledge.isInner(b))
    );

  yield* eachLayout(knowledge, cells, (isMine) => {
    columns.forEach(({ cell, shows }, place) => {
      let mines = 0;
      for (const other of around[place]) if (isMine(other)) mines++;
      shows.push(isMine(cell) ? EXPLODES : mines);
    });
  });
  const layouts = columns[0].shows.map((_, layout) => layout);
  return (yield* bestPlay(columns, layouts, new Map())).cell;
}

function* eachLayout(
  knowledge: Knowledge,
  cells: readonly Cell[],
  visit: (isMine: (cell: Cell) => boolean) => void,
): Steps<void> {
  const { findings, minesLeft, unknownCells } = knowledge;
  if (minesLeft < 0 || minesLeft > unknownCells) return;
  const cell = cells.find((cell) => findings[cell] === UNKNOWN);
  if (cell === undefined) {
    visit((cell) => findings[cell] === MINE);
    yield 5 * cells.length;
    return;
  }
  for (const finding of [SAFE, MINE] as const) {
    const tried = knowledge.copy();
    tried.decide(cell, finding);
    yield 150 + (findings.length >> 3);
    if (yield* deduce(tried)) yield* eachLayout(tried, cells, visit);
  }
}

function* bestPlay(
  columns: readonly Column[],
  layouts: readonly number[],
  known: Map<string, number>,
): Steps<Play> {
  const telling = informativeColumns(columns, layouts);
  yield 60 + (columns.length * (6 + layouts.length) >> 1);
  // If nothing tells the layouts apart, all that can be done is to pick one.
  let best: Play = { wins: 1 };
  const remaining = telling.map(({ column }) => column);

  for (const { column, survives } of telling) {
    if (survives <= best.wins) break;
    // Every layout counts as won until it is shown not to be.
    let wins = survives;
    for (const alike of splitBy(column, layouts)) {
      if (alike.length === 1) continue;
      const key = String.fromCharCode(...alike);
      const won = known.get(key) ??
        (yield* bestPlay(remaining, alike, known)).wins;
      known.set(key, won);
      wins -= alike.length - won;
      if (wins <= best.wins) break;
    }
    yield 60 + 3 * layouts.length;
    if (wins > best.wins) best = { wins, cell: column.cell };
    // Opening a safe cell costs nothing, so no other move can be better.
    if (survives === layouts.length) break;
  }
  return best;
}

/** The cells that can show more than one number, the safest first. */
function informativeColumns(
  columns: readonly Column[],
  layouts: readonly number[],
): { column: Column; survives: number }[] {
  const telling = [];
  for (const column of columns) {
    let survives = 0;
    let numbers = 0;
    for (const layout of layouts) {
      const shown = column.shows[layout];
      if (shown === EXPLODES) continue;
      survives++;
      numbers |= 1 << shown;
    }
    if (numbers & (numbers - 1)) telling.push({ column, survives });
  }
  return telling.sort((a, b) => b.survives - a.survives);
}

/** The layouts in which a cell is safe, grouped by the number that it shows. */
function splitBy({ shows }: Column, layouts: readonly number[]): number[][] {
  const byNumber: number[][] = [[], [], [], [], [], [], [], [], []];
  for (const layout of layouts) {
    if (shows[layout] !== EXPLODES) byNumber[shows[layout]].push(layout);
  }
  return byNumber.filter((alike) => alike.length > 0);
}
