import { allCells, type Cell, neighbours, type Size } from "../board/grid.ts";
import {
  type CellState,
  countHidden,
  isHidden,
  type View,
} from "../rules/view.ts";

export type Question =
  | { readonly ask: "around" | "next" | "previous"; readonly cell: Cell }
  | { readonly ask: "row" | "column"; readonly line: number }
  | { readonly ask: "status" }
  | { readonly ask: "help" };

/** Cells in a line that look the same, by their places along it. */
type CellRun = { from: number; to: number; state: CellState };

export type Answer =
  | {
    kind: "around";
    cell: Cell;
    state: CellState;
    flags: readonly Cell[];
    mines: readonly Cell[];
    hidden: readonly Cell[];
  }
  | { kind: "row" | "column"; line: number; runs: readonly CellRun[] }
  | { kind: "no-next" | "help" }
  | { kind: "status"; view: View; hidden: number }
  | { kind: "refused"; why: "paused" };

export function answer(view: View, question: Question): Answer {
  if (question.ask === "status") {
    return { kind: "status", view, hidden: countHidden(view) };
  }
  if (question.ask === "help") return { kind: "help" };
  if (view.status === "paused") return { kind: "refused", why: "paused" };
  switch (question.ask) {
    case "around":
      return around(view, question.cell);
    case "next":
    case "previous": {
      const step = question.ask === "next" ? 1 : -1;
      const cell = unfinishedNumber(view, question.cell, step);
      return cell === undefined ? { kind: "no-next" } : around(view, cell);
    }
    case "row":
    case "column": {
      const { ask, line } = question;
      const states = lineOf(view.options, ask, line).map((c) => view.cells[c]);
      return { kind: ask, line, runs: runsOf(states) };
    }
  }
}

function around({ options, cells }: View, cell: Cell): Answer {
  const near = (test: (state: CellState) => boolean): Cell[] =>
    neighbours(options, cell).filter((each) => test(cells[each]));
  return {
    kind: "around",
    cell,
    state: cells[cell],
    flags: near((state) => state === "flag" || state === "wrong-flag"),
    mines: near((state) =>
      ["mine", "exploded", "detected", "found"].includes(String(state))
    ),
    hidden: near(isHidden),
  };
}

/** Searches in reading order and round the end, so `from` itself comes last. */
function unfinishedNumber(
  { options, cells }: View,
  from: Cell,
  step: 1 | -1,
): Cell | undefined {
  for (let i = 1; i <= cells.length; i++) {
    const cell = (from + i * step + cells.length) % cells.length;
    if (typeof cells[cell] !== "number") continue;
    if (neighbours(options, cell).some((n) => isHidden(cells[n]))) return cell;
  }
  return undefined;
}

function lineOf(size: Size, kind: "row" | "column", line: number): Cell[] {
  const { width, height } = size;
  return kind === "row"
    ? allCells({ width, height: 1 }).map((column) => line * width + column)
    : allCells({ width: 1, height }).map((row) => row * width + line);
}

function runsOf(states: readonly CellState[]): CellRun[] {
  const runs: CellRun[] = [];
  states.forEach((state, place) => {
    const last = runs.at(-1);
    if (last?.state === state) last.to = place;
    else runs.push({ from: place, to: place, state });
  });
  return runs;
}
