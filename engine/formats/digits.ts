import { fieldOf } from "../board/field.ts";
import { allCells, type Cell, columnOf, rowOf } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { BoardProblem } from "./problem.ts";
import { hasDigits, type TextRow } from "./row.ts";

/**
 * A digit is a safe cell, whatever its value. But wrong digits that look like
 * labels, a title or mines would make another board than the one meant.
 */
export function digitProblem(
  rows: readonly TextRow[],
  layout: Layout,
): BoardProblem | undefined {
  if (!hasDigits(rows)) return undefined;
  const board = rows.map((row) => row.symbols).join("");
  const touching = fieldOf(layout).numbers;

  const cells = allCells(layout);
  const top = cells.slice(0, layout.width);
  const left = cells.filter((cell) => columnOf(layout, cell) === 0);
  const countsUp = (line: Cell[]): boolean =>
    line.length > 2 &&
    /^0?12/.test(line.map((cell) => board[cell]).join("")) &&
    "012345678".includes(line.map((cell) => board[cell]).join(""));
  const isTitle = /^[1-8][\dx*._-]*\d$/.test(rows[0].symbols) &&
    (!hasDigits(rows.slice(1)) || /^\d+x\d+$/.test(rows[0].symbols));
  const onesAreMines = /^[01*x]+$/.test(board);

  const wrong = [
    ...countsUp(top) || isTitle ? top : [],
    ...countsUp(left) ? left : [],
    ...onesAreMines ? cells.filter((cell) => touching[cell] === 0) : [],
  ].find((cell) =>
    Number(board[cell]) > 0 && Number(board[cell]) !== touching[cell]
  );
  if (wrong === undefined) return undefined;
  return {
    kind: "wrong-digit",
    line: rows[rowOf(layout, wrong)].number,
    column: columnOf(layout, wrong) + 1,
    digit: Number(board[wrong]),
    mines: touching[wrong],
  };
}
