// Starts a new game in place: the board is blank at once, and takes clicks before
// the server has answered.

import { adoptCells, board, byId, current, page } from "./board.js";
import { resetClock } from "./clock.js";
import { queue, send } from "./connection.js";
import { fieldsOf, gamePath, tool } from "./form.js";
import { isSure } from "./moves.js";
import { hush } from "./speech.js";

/** @type {(column: number) => string} A to Z, then AA and on. */
const columnName = (column) =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") +
  String.fromCharCode(65 + column % 26);

/**
 * @param {string} template With places such as `{name}`.
 * @param {Record<string, string | number>} values
 */
const fill = (template, values) =>
  template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {Shape} shape */
function drawBlankCells([width, height]) {
  const { head, label, row, cell } = page.blankBoard;
  const path = gamePath + "/moves";
  const columns = Array.from({ length: width }, (_, x) => columnName(x));
  const labels = columns.map((name) => fill(label, { name })).join("");
  const rows = Array.from({ length: height }, (_, y) => {
    const number = y + 1;
    const cells = columns.map((x) => fill(cell, { name: x + number, path }));
    return fill(row, { number, cells: cells.join("") });
  });
  board.createTHead().innerHTML = fill(head, { labels });
  board.tBodies[0].innerHTML = rows.join("");
}

/** @param {Shape} shape */
export function showBlankGame(shape) {
  const [columns, rows, mines, fit] = shape;
  drawBlankCells(shape);
  board.dataset.status = "ready";
  Object.assign(byId("game").dataset, { columns, rows, fit });
  adoptCells(current.id);
  htmx.process(board);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("ending").hidden = byId("veil").hidden = true;
  byId("face").dataset.mood = "calm";
  tool.value = "open";
  const counter = byId("mines-left");
  counter.textContent = counter.dataset.value = String(mines);
  resetClock();
  hush("");
  current.focus({ preventScroll: true });
}

/**
 * @param {HTMLFormElement} form
 * @returns {Restart}
 */
function restartFor(form) {
  // Until a level's tab is answered, the face's form names the level before.
  const pending = queue.inputs.findLast((input) => input.restart)?.restart;
  if (pending && !form.closest("#levels")) return pending;
  return {
    fields: fieldsOf(form),
    shape: JSON.parse(form.dataset.shape ?? ""),
  };
}

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.shape) return;
  event.preventDefault();
  if (!isSure(event.submitter ?? form)) return;
  const restart = restartFor(form);
  // Sent first, so that the server works while the cells are drawn.
  send({ restart });
  showBlankGame(restart.shape);
});
