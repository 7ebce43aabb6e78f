import { type Grid, GRIDS } from "../board/adjacency.ts";
import {
  type Cell,
  cellCount,
  cellName,
  columnNamed,
  gridOf,
} from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import { digitProblem } from "./digits.ts";
import { DELIMITERS, type Line } from "./lines.ts";
import type { BoardProblem } from "./problem.ts";
import {
  cellsOf,
  checkedLayout,
  type Reading,
  sizeProblem,
  withStartCell,
} from "./reading.ts";
import { CELLS, fieldsOf, type TextRow, toRow, usualWidth } from "./row.ts";
import { isMistyped, isUnderline, titleLength, titleProblem } from "./title.ts";

/** The line above a board that names the cell to begin with. */
const START =
  /^[\s"]{0,9}start ?[:：] ?([a-z]{1,2})([1-9]\d{0,2})[\s",;]{0,200}$/i;

/** The line that names its grid. Without one, the cells are squares. */
const GRID = /^[\s"]{0,9}grid ?[:：] ?([a-z]{1,20})[\s",;]{0,200}$/i;

export function writeText(layout: Layout, start?: Cell): string {
  const cells = new Array<string>(cellCount(layout)).fill(".");
  for (const cell of layout.mines) cells[cell] = "*";
  for (const cell of layout.suits) cells[cell] = "S";
  for (const cell of layout.detectors) cells[cell] = "D";
  let text = gridOf(layout) === "square" ? "" : `Grid: ${layout.grid}\n`;
  if (start !== undefined) text += `Start: ${cellName(layout, start)}\n`;
  for (let first = 0; first < cells.length; first += layout.width) {
    text += cells.slice(first, first + layout.width).join("") + "\n";
  }
  return text;
}

/** `unread` counts the lines past the last of `lines`. */
export function readText(
  lines: readonly Line[],
  unread: number,
  items: boolean,
): Reading {
  // A row in another encoding could pass for a title, and so be lost.
  const garbled = lines.find(({ text }) => text.includes("\ufffd"));
  if (garbled) return { problem: { kind: "not-utf-8", line: garbled.number } };
  const named = lines.find((line) => START.test(line.text));
  const gridLine = lines.find((line) => GRID.test(line.text));
  const gridName = gridLine ? GRID.exec(gridLine.text)![1] : "square";
  const grid = GRIDS.find((each) => each === gridName.toLowerCase());
  if (!grid) {
    return { problem: { kind: "unknown-grid", line: gridLine!.number } };
  }
  const rows = lines.filter((line) => line !== named && line !== gridLine);
  const reading = readRows(rows, { unread, items, grid });
  if (!named || "problem" in reading) return reading;
  const [, letters, row] = START.exec(named.text)!;
  const column = columnNamed(letters.toUpperCase());
  return withStartCell(reading.layout, [column, Number(row) - 1]);
}

function readRows(
  lines: readonly Line[],
  { unread, items, grid }: { unread: number; items: boolean; grid: Grid },
): Reading {
  const all = lines.map(toRow);
  const titles = all.slice(0, titleLength(all));
  const rows = all.slice(titles.length);
  if (rows.length === 0) return { problem: { kind: "no-board" } };

  const width = usualWidth(rows.filter((row) => !row.unknownSymbol));
  const size = { width, height: rows.length + unread, grid };
  const problem = unknownSymbolProblem(rows, width) ??
    underlineProblem(titles, rows) ?? gapProblem(rows) ??
    decimalProblem(rows) ??
    raggedProblem(rows, width) ?? sizeProblem(size) ??
    (items ? undefined : itemProblem(rows));
  if (problem) return { problem };
  // Hundreds of lines of prose came first.
  if (unread > 0) return { problem: { kind: "no-board" } };

  const board = rows.map((row) => row.symbols).join("").replaceAll("x", "*");
  const mines = cellsOf(board, "*");
  const reading = checkedLayout(
    size,
    mines,
    cellsOf(board, "S"),
    cellsOf(board, "D"),
  );
  if ("problem" in reading) return reading;
  const doubt = digitProblem(rows, reading.layout) ??
    titles.map((title) => titleProblem(title, size, mines.length)).find(
      Boolean,
    );
  return doubt ? { problem: doubt } : reading;
}

function unknownSymbolProblem(
  rows: readonly TextRow[],
  width: number,
): BoardProblem | undefined {
  const row = rows.find((row) => row.unknownSymbol);
  if (!row?.unknownSymbol) return undefined;
  return row === rows[0] || isMistyped(row, width, new Set(CELLS))
    ? { kind: "bad-character", line: row.number, character: row.unknownSymbol }
    : { kind: "extra-text", line: row.number };
}

// Dashes right under a title, as wide as the board, could be either thing.
function underlineProblem(
  titles: readonly TextRow[],
  [first, ...below]: readonly TextRow[],
): BoardProblem | undefined {
  const isUnderTitle = titles.at(-1)?.number === first.number - 1;
  if (!isUnderTitle || !isUnderline(first, below)) return undefined;
  const character = first.symbols[0];
  return { kind: "bad-character", line: first.number, character };
}

// An empty column is harmless. Closing up single empty cells would move mines.
function gapProblem(rows: readonly TextRow[]): BoardProblem | undefined {
  if (rows.every((row) => row.gaps === rows[0].gaps)) return undefined;
  const row = rows.find((row) => row.gaps !== "")!;
  const character = [...DELIMITERS].find((mark) => row.text.includes(mark))!;
  return { kind: "bad-character", line: row.number, character };
}

// A spreadsheet's "1.0" is one cell, but reads as three.
function decimalProblem(rows: readonly TextRow[]): BoardProblem | undefined {
  const row = rows.find((row) => {
    const fields = /\d\.0/.test(row.symbols) ? fieldsOf(row) : [];
    return fields.length > 1 && fields.some((field) => /^\d\.0+$/.test(field));
  });
  return row && { kind: "bad-character", line: row.number, character: "." };
}

function raggedProblem(
  rows: readonly TextRow[],
  expected: number,
): BoardProblem | undefined {
  const row = rows.find((row) => row.width !== expected);
  return row &&
    { kind: "ragged", line: row.number, expected, found: row.width };
}

function itemProblem(rows: readonly TextRow[]): BoardProblem | undefined {
  for (const row of rows) {
    const character = /[SD]/.exec(row.symbols)?.[0];
    if (character) return { kind: "item", line: row.number, character };
  }
  return undefined;
}
