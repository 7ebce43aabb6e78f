// What is said of a move that opened cells. All of it comes from the move's
// outcome: by the end of a post, the board may have changed again.
import { type Cell, cellName } from "../../../engine/board/grid.ts";
import type { Opened, ShownMines } from "../../../engine/rules/move.ts";
import type { View } from "../../../engine/rules/view.ts";
import { variantView } from "../../variants/variant-views.ts";
import type { Words } from "../../words/en.ts";
import { cellWords } from "./cell.ts";

/** Above this many cells, a chord says how many it opened and not which. */
const MAX_CELLS_NAMED = 8;

export function openedWords(
  w: Words,
  view: View,
  opened: Opened,
  { namesCells = true } = {},
): string[] {
  return variantView(view.options).opening(w, view, opened, [
    ...namesCells ? shownMinesWords(w, view, opened) : [],
    ...namesCells ? safeCellsWords(w, view, opened) : [],
    ...livesAndItemsWords(w, view, opened),
  ]);
}

export function shownMinesWords(
  w: Words,
  { options }: View,
  { exploded, detected }: ShownMines,
): string[] {
  const name = (cell: Cell): string => cellName(options, cell);
  return [
    ...exploded.length > 0 ? [w.say.exploded(exploded.map(name))] : [],
    ...detected.length > 0 ? [w.say.detected(detected.map(name))] : [],
  ];
}

function safeCellsWords(w: Words, view: View, opened: Opened): string[] {
  const { move, cells, numbers, detected, lives } = opened;
  if (lives === 0 || cells.length === 0) return [];
  const count = w.say.opened(cells.length);
  const shown = (at: number): string =>
    cellWords(w, view, cells[at], numbers[at]);
  if (move.verb === "detect") {
    return detected.length > 0 ? [count] : [w.say.noneDetected, count];
  }
  if (move.verb === "open" && cells.length > 1) return [shown(0), count];
  return cells.length > MAX_CELLS_NAMED
    ? [count]
    : cells.map((_, at) => shown(at));
}

function livesAndItemsWords(w: Words, view: View, opened: Opened): string[] {
  const { exploded, found, lives } = opened;
  const suits = found.filter((item) => item === "suit").length;
  const news: string[] = [];
  if (found.length > 0) news.push(w.say.found(suits, found.length - suits));
  if (lives === 0) return news;
  if (exploded.length === 0) {
    return suits > 0 ? [...news, w.say.lives(lives)] : news;
  }
  return [...news, variantView(view.options).blast(w, opened)];
}
