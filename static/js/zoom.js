// Zooms the board by a pinch, and remembers how far for as long as the tab lives.
// A game loads this only on a touch screen.

import { board, bringIntoView, byId, current } from "./board.js";

const LEAST_PX = 8;
const MOST_PX = 96;

const game = byId("game");
const well = /** @type {HTMLElement} */ (board.closest(".well"));
/** @type {HTMLInputElement[]} */
const switches = [byId("zoom"), byId("whole")];
// Where cookies are blocked, even looking at the storage throws.
const storage = navigator.cookieEnabled ? sessionStorage : undefined;

/** Each size of board has a zoom of its own. */
const storageKey = () => `zoom ${game.dataset.columns}x${game.dataset.rows}`;

/** @param {string} zoom A cell's size such as "31px", a switch's id, or "" for none. */
function show(zoom) {
  for (const each of switches) each.checked = each.id === zoom;
  const isPinched = zoom.endsWith("px");
  game.toggleAttribute("data-pinched", isPinched);
  if (isPinched) game.style.setProperty("--pinched", zoom);
}

/** @param {string} zoom */
function choose(zoom) {
  show(zoom);
  storage?.setItem(storageKey(), zoom);
}

/** Shows the zoom that was last chosen for a board of this size. */
function restoreZoom() {
  const fromServer = switches[0].checked ? "zoom" : "";
  show(storage?.getItem(storageKey()) ?? fromServer);
}

for (const each of switches) {
  each.addEventListener("change", () => {
    choose(each.checked ? each.id : "");
    bringIntoView(current);
  });
}

/** @param {TouchList} touches */
function spanOf({ 0: a, 1: b }) {
  return {
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
    length: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
  };
}

/** How a pinch began. `across` and `down` are the point between the fingers, in cells from `current`. */
let pinch = { cellPx: 0, length: 1, across: 0, down: 0 };

well.addEventListener("touchstart", ({ touches }) => {
  if (touches.length !== 2) return;
  const { x, y, length } = spanOf(touches);
  const { left, top, width: cellPx } = current.getBoundingClientRect();
  const [across, down] = [(x - left) / cellPx, (y - top) / cellPx];
  pinch = { cellPx, length, across, down };
}, { passive: true });

well.addEventListener("touchmove", ({ touches }) => {
  if (touches.length !== 2 || !pinch.cellPx) return;
  const { x, y, length } = spanOf(touches);
  const wanted = Math.round(pinch.cellPx * length / pinch.length);
  choose(`${Math.min(MOST_PX, Math.max(LEAST_PX, wanted))}px`);
  // The same point stays between the fingers.
  const { left, top, width } = current.getBoundingClientRect();
  well.scrollBy(left + pinch.across * width - x, top + pinch.down * width - y);
}, { passive: true });

restoreZoom();
// A restart in place may bring a board of another size.
new MutationObserver(restoreZoom)
  .observe(game, { attributeFilter: ["data-columns", "data-rows"] });
