// Gestures beyond a plain click, which htmx takes from the cell itself.

import {
  block,
  board,
  byId,
  cellAt,
  cells,
  isNumber,
  page,
  paint,
} from "./board.js";
import { aimed, detect, make, nextMark, use } from "./moves.js";
import { tool, waiting } from "./queue.js";

const DRIFT_PX = 10;
const BOTH_BUTTONS = 3;
/** The click or menu that a browser makes of a press comes within this time. */
const AFTER_PRESS_MS = 300;
/** A board that moved less than this long ago is still gliding. */
const GLIDE_GAP_MS = 120;

/** @type {Press | undefined} */
let press;
let isTouch = false;
let spentAt = -Infinity;
let timer = 0;
/** @type {Cell[]} */
let held = [];
/** The last touch became a scroll, which may go on after the finger lifts. */
let wasFlicked = false;
let glidedAt = -Infinity;
let downAt = { x: 0, y: 0 };

/** @param {MouseEvent} event */
const cellUnder = ({ x, y }) => cellAt(document.elementFromPoint(x, y));

/** @param {MouseEvent} event */
const hasDrifted = ({ x, y }) =>
  Math.hypot(x - downAt.x, y - downAt.y) > DRIFT_PX;

const isSpent = () =>
  press?.isSpent || performance.now() - spentAt < AFTER_PRESS_MS;

/** @param {Cell | null} [cell] The cell that is held down, if any. */
function hold(cell) {
  for (const each of held) delete each.dataset.held;
  const isWide = cell && page.chords && (press?.isChord || isNumber(cell));
  held = isWide ? block(cell) : cell ? [cell] : [];
  for (const each of held) each.dataset.held = "";
  byId("face").toggleAttribute("data-tense", !!cell);
}

export const repaint = () => paint(waiting.concat(press?.input ?? []));

/** Makes the press no move, or no further one. */
function spend() {
  clearTimeout(timer);
  hold();
  press &&= { ...press, isSpent: true, isChord: false, input: undefined };
  repaint();
}

function release() {
  if (press?.isSpent) spentAt = performance.now();
  spend();
  press = undefined;
}

/** A long press shows its move, but makes it only if no scroll follows. */
function ripen() {
  if (!press || press.isSpent) return;
  const { cell } = press;
  spend();
  press.input = page.chords && isNumber(cell)
    ? aimed("chord", cell)
    : page.tapFlags
    ? aimed("open", cell)
    : nextMark(cell);
  if (page.vibrates) navigator.vibrate?.(20);
  repaint();
}

/** @param {Cell} cell */
function rightClick(cell) {
  spend();
  if (page.detects) detect(cell);
  else if (!isNumber(cell)) make(nextMark(cell));
}

addEventListener("pointerdown", (event) => {
  const { x, y, isPrimary, pointerType } = event;
  const cell = cellAt(event.target);
  // A second finger is a pinch.
  if (!isPrimary) return spend();
  release();
  spentAt = -Infinity;
  isTouch = pointerType !== "mouse";
  downAt = { x, y };
  if (!cell || !isTouch) return;
  // A board that sleeps cannot be seen, so a tap only wakes it.
  const onlyWakes = !byId("asleep").hidden;
  const onlyStopsScroll = event.timeStamp - glidedAt < GLIDE_GAP_MS;
  press = { cell, isSpent: onlyWakes || onlyStopsScroll };
  if (press.isSpent) return;
  hold(cell);
  timer = setTimeout(ripen, page.longPressMs);
}, true);

addEventListener("pointermove", (event) => {
  if (!press) return;
  if (isTouch) {
    if (hasDrifted(event)) spend();
  } else if (!event.buttons) release();
  else if (press.isChord || !press.isSpent) hold(cellUnder(event));
});

addEventListener("pointerup", (event) => {
  // A quick flick can end before the browser has cancelled its pointer.
  wasFlicked = isTouch && hasDrifted(event);
  if (wasFlicked) spend();
  if (!isTouch) return;
  const input = press?.input;
  release();
  if (input) make(input);
});

addEventListener("pointercancel", () => {
  wasFlicked = isTouch;
  release();
});

addEventListener("scroll", () => {
  if (!wasFlicked) return;
  glidedAt = performance.now();
  // A busy page may hear of the glide only after the finger that stopped it.
  if (press) spend();
}, true);

addEventListener("blur", release);

// Pointer events tell of the first button only, so a mouse needs mouse events.
board.addEventListener("mousedown", (event) => {
  const { button, buttons } = event;
  const cell = cellAt(event.target);
  if (!cell || isTouch) return;
  if (button === 1 || (press && buttons === BOTH_BUTTONS)) {
    event.preventDefault();
    press = { cell, isSpent: true, isChord: page.chords };
  } else press = { cell };
  if (button === 2 && !press.isSpent) rightClick(cell);
  else if (button < 3) hold(cell);
});

addEventListener("mouseup", (event) => {
  if (!press || isTouch) return;
  const cell = cellUnder(event);
  const { isChord } = press;
  // A click that slips to another cell is none to the browser, but counts there.
  const hasSlipped = !press.isSpent && !event.button && cell !== press.cell;
  if (isChord || hasSlipped) spend();
  if (!event.buttons) release();
  if (cell && isChord) make(aimed("chord", cell));
  else if (cell && hasSlipped) use(cell, 1);
});

board.addEventListener("contextmenu", (event) => {
  const cell = cellAt(event.target);
  event.preventDefault();
  if (isTouch && press) ripen();
  else if (cell && !isSpent()) rightClick(cell);
});

board.addEventListener("click", (event) => {
  const cell = cellAt(event.target);
  const isNoMove = event.detail && isSpent();
  const flags = isTouch && page.tapFlags && tool.value === "open";
  // For a cell's own request, htmx would first go through the whole form.
  if (!isNoMove && !flags && cells.length < 2000) return;
  event.preventDefault();
  event.stopPropagation();
  if (cell && !isNoMove) use(cell, event.detail, flags ? "flag" : undefined);
}, true);
