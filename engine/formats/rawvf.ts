import type { Size } from "../board/grid.ts";
import type { Line } from "./lines.ts";
import type { BoardProblem } from "./problem.ts";
import {
  cellsOf,
  checkedLayout,
  type Reading,
  sizeProblem,
} from "./reading.ts";
import { type TextRow, toRow } from "./row.ts";

type Field = { readonly line: number; readonly value: string };
type Stated = { readonly line: number; readonly stated: number };

/** Some programs leave out "Events:", so a time and a word end the rows too. */
const EVENT = /^(events\b|-?\d{1,6}([.,]\d{1,6})? {1,4}[a-z]{2})/i;

/** The fields up to `Board`, by their names in small letters. */
export function headerOf(lines: readonly Line[]): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const { number, text } of lines) {
    const found = /^(\w+) ?:(.*)/.exec(text.trim().slice(0, 200));
    if (!found) continue;
    fields.set(found[1].toLowerCase(), {
      line: number,
      value: found[2].trim(),
    });
    if (fields.has("board")) break;
  }
  return fields;
}

/** The board of a RAWVF replay, or nothing if the lines are not one. */
export function readRawvf(lines: readonly Line[]): Reading | undefined {
  const fields = headerOf(lines);
  const board = fields.get("board");
  // "Board:" alone is a likely title for a text board.
  const hasSize = fields.has("width") || fields.has("height");
  if (!fields.has("rawvf_version") && !(board && hasSize)) return undefined;
  if (!board || board.value !== "") {
    return {
      problem: { kind: "bad-field", field: "Board", line: board?.line },
    };
  }

  const numbers: Stated[] = [];
  for (const field of ["Width", "Height", "Mines"] as const) {
    const found = fields.get(field.toLowerCase());
    if (!found || !/^\d{1,9}$/.test(found.value)) {
      return { problem: { kind: "bad-field", field, line: found?.line } };
    }
    numbers.push({ line: found.line, stated: Number(found.value) });
  }
  const [width, height, mines] = numbers;
  return readRows(
    lines.filter((line) => line.number > board.line),
    { width, height, mines },
    board.line,
  );
}

function readRows(
  lines: readonly Line[],
  header: Record<"width" | "height" | "mines", Stated>,
  boardLine: number,
): Reading {
  const size = { width: header.width.stated, height: header.height.stated };
  const badSize = sizeProblem(size);
  if (badSize) return { problem: badSize };
  const disagrees = (
    what: "columns" | "rows" | "mines",
    field: Stated,
    found: number,
  ): Reading => ({ problem: { kind: "disagrees", what, ...field, found } });

  const { rows, isCut } = takeRows(lines, size);
  if (isCut) {
    return {
      problem: {
        kind: "cut-short",
        unit: "rows",
        expected: size.height,
        found: rows.filter((row) => row.width >= size.width).length,
        line: rows.at(-1)?.number ?? boardLine,
      },
    };
  }
  const width = rows[0]?.width ?? size.width;
  if (width !== size.width && rows.every((row) => row.width === width)) {
    return disagrees("columns", header.width, width);
  }
  const problem = rows.map((row) => rowProblem(row, size.width)).find(Boolean);
  if (problem) return { problem };
  if (rows.length !== size.height) {
    return disagrees("rows", header.height, rows.length);
  }
  const mines = cellsOf(rows.map((row) => row.symbols).join(""), "*");
  if (mines.length !== header.mines.stated) {
    return disagrees("mines", header.mines, mines.length);
  }
  return checkedLayout(size, mines);
}

function takeRows(
  lines: readonly Line[],
  size: Size,
): { rows: TextRow[]; isCut: boolean } {
  const rows: TextRow[] = [];
  for (const line of lines) {
    if (EVENT.test(line.text.trimStart())) return { rows, isCut: false };
    const row = toRow(line);
    // Past the stated height only a whole row counts, for the events may be
    // anything.
    if (rows.length >= size.height && rowProblem(row, size.width)) break;
    rows.push(row);
  }
  const last = rows.at(-1)?.width ?? 0;
  const endsInRow = last < size.width && last < (rows.at(-2)?.width ?? 0);
  return { rows, isCut: rows.length < size.height || endsInRow };
}

function rowProblem(row: TextRow, expected: number): BoardProblem | undefined {
  const line = row.number;
  const character = row.unknownSymbol ?? /[^*0]/.exec(row.symbols)?.[0];
  if (character) return { kind: "bad-character", line, character };
  if (row.width === expected) return undefined;
  return { kind: "ragged", line, expected, found: row.width };
}
