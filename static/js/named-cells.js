// Tags the cells that a sentence names, and scrolls the board to them.

import { board, byId, cellAt, isOver } from "./board.js";

/** More tags than this would hide the board. */
const MOST_TAGS = 16;
/** On smaller cells a tag hides a number, so only the first two cells get one. */
const TINY_CELL_PX = 20;
/** Room for a tag, and for the labels around the board. */
const MARGIN_PX = 24;

const well = /** @type {HTMLElement} */ (board.closest(".well"));

/** @type {HTMLElement[]} The table cells that have a tag. */
let tagged = [];

/** @param {string} text */
function cellsNamedIn(text) {
  const names = new Set(text.match(/\b[A-Z]{1,2}\d{1,3}\b/g));
  return [...names].flatMap((name) => cellAt(byId(name)) ?? []);
}

/** Scrolls only the board's box, so that no button moves. @param {Element} cell */
function scrollTo(cell) {
  const box = well.getBoundingClientRect();
  const { left, top, right, bottom } = cell.getBoundingClientRect();
  /** @type {(before: number, after: number) => number} */
  const by = (before, after) =>
    before < MARGIN_PX ? before - MARGIN_PX : after > 0 ? after + MARGIN_PX : 0;
  well.scrollBy(
    by(left - box.left, right - box.right),
    by(top - box.top, bottom - box.bottom),
  );
}

/** @param {string} message Once the game is over, the end panel is read instead. */
export function tagNamedCells(message, mayScroll = true) {
  const text = isOver() && byId("cause")
    ? byId("cause").innerText + " " + (byId("fault")?.innerText ?? "")
    : message;
  const all = cellsNamedIn(text);
  const isTiny = all[0]?.offsetWidth < TINY_CELL_PX;
  const named = all.slice(0, isTiny ? 2 : MOST_TAGS);
  for (const each of tagged) delete each.dataset.name;
  tagged = named.map(({ id, parentElement }) => {
    const holder = /** @type {HTMLElement} */ (parentElement);
    holder.dataset.name = id;
    return holder;
  });
  // If they do not all fit, the first that is named ends up in view.
  if (mayScroll) tagged.slice().reverse().forEach(scrollTo);
}

// Unfolding the reasons for a loss names more cells.
addEventListener("toggle", ({ target }) => {
  if (byId("fault")?.contains(/** @type {Node} */ (target))) tagNamedCells("");
}, true);

// A spectator's page has no script that would call it.
if (!byId("game").dataset.script) tagNamedCells("");
