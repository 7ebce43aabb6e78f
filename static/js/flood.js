// Tells the style sheet how far each cell of a flood is from where it began.

import { byId, cellAt, cells } from "./board.js";

/** Animating more cells than this would hold up the next move. */
const MOST_CELLS = 400;
const LAST_WAVE = 12;
const FLOOD_MS = 500;

/**
 * @param {unknown[]} namesBefore What `cellNames` gave before the move.
 * @param {string} said The move's result, which names the cell that was opened.
 */
export function showFlood(namesBefore, said) {
  const origin = cellAt(byId(said.match(/[A-Z]+\d+/)?.[0] ?? ""));
  const blanks = cells.filter((cell, i) =>
    cell.dataset.state === "0" && cell.ariaLabel !== namesBefore[i]
  );
  if (!origin || blanks.length > MOST_CELLS) return;
  /** @param {Cell} cell */
  const placeOf = (cell) => {
    const holder = /** @type {HTMLTableCellElement} */ (cell.parentElement);
    const row = /** @type {HTMLTableRowElement} */ (holder.parentElement);
    return { x: holder.cellIndex, y: row.rowIndex };
  };
  const from = placeOf(origin);
  for (const cell of blanks) {
    const { x, y } = placeOf(cell);
    const distance = Math.round(Math.hypot(x - from.x, y - from.y));
    cell.dataset.wave = String(Math.min(distance, LAST_WAVE));
  }
  setTimeout(() => {
    for (const cell of blanks) delete cell.dataset.wave;
  }, FLOOD_MS);
}
