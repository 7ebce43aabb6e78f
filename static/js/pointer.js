// Gestures beyond a plain click, which htmx takes from the cell itself.

import {
  board,
  byId,
  cellAt,
  isHuge,
  isNumber,
  page,
  showPending,
  withNeighbours,
} from "./board.js";
import { queue } from "./connection.js";
import { tool } from "./form.js";
import {
  clickCell,
  isUndealt,
  make,
  moveAt,
  nextMark,
  useSpecialTool,
} from "./moves.js";

const DRIFT_PX = 10;
const BOTH_BUTTONS = 3;
/** The click or menu that a browser makes of a press comes within this time. */
const AFTER_PRESS_MS = 300;
/** A board that moved less than this long ago is still gliding. */
const GLIDE_GAP_MS = 120;

/** @type {Press | undefined} */
let press;
let isTouch = false;
let usedUpAt = -Infinity;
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

const isUsedUp = () =>
  press?.isUsedUp || performance.now() - usedUpAt < AFTER_PRESS_MS;

/** @param {Cell | null} [cell] The cell that is held down, if any. */
function showHeld(cell) {
  for (const each of held) delete each.dataset.held;
  const isWide = cell && page.chords && (press?.isChord || isNumber(cell));
  held = isWide ? withNeighbours(cell) : cell ? [cell] : [];
  for (const each of held) each.dataset.held = "";
  byId("face").toggleAttribute("data-tense", !!cell);
}

const repaint = () => showPending(queue.inputs.concat(press?.input ?? []));

addEventListener("game:updated", repaint);

/** After this, lifting the button or the finger makes no move. */
function usePressUp() {
  clearTimeout(timer);
  showHeld();
  press &&= { ...press, isUsedUp: true, isChord: false, input: undefined };
  repaint();
}

function release() {
  if (press?.isUsedUp) usedUpAt = performance.now();
  usePressUp();
  press = undefined;
}

/** A long press shows its move, but makes it only if no scroll follows. */
function becomeLongPress() {
  if (!press || press.isUsedUp) return;
  const { cell } = press;
  usePressUp();
  press.input = page.chords && isNumber(cell)
    ? moveAt("chord", cell)
    : page.tapFlags
    ? moveAt("open", cell)
    : nextMark(cell);
  if (page.vibrates) navigator.vibrate?.(20);
  repaint();
}

/** @param {Cell} cell */
function rightClick(cell) {
  usePressUp();
  if (page.detects) useSpecialTool(cell);
  else if (!isNumber(cell)) make(nextMark(cell));
}

addEventListener("pointerdown", (event) => {
  const { x, y, isPrimary, pointerType } = event;
  const cell = cellAt(event.target);
  // A second finger is a pinch.
  if (!isPrimary) return usePressUp();
  release();
  usedUpAt = -Infinity;
  isTouch = pointerType !== "mouse";
  downAt = { x, y };
  if (!cell || !isTouch) return;
  // A board that sleeps cannot be seen, so a tap only wakes it.
  const onlyWakes = !byId("asleep").hidden;
  const onlyStopsScroll = event.timeStamp - glidedAt < GLIDE_GAP_MS;
  press = { cell, isUsedUp: onlyWakes || onlyStopsScroll };
  if (press.isUsedUp) return;
  showHeld(cell);
  timer = setTimeout(becomeLongPress, page.longPressMs);
}, true);

addEventListener("pointermove", (event) => {
  if (!press) return;
  if (isTouch) {
    if (hasDrifted(event)) usePressUp();
  } else if (!event.buttons) release();
  else if (press.isChord || !press.isUsedUp) showHeld(cellUnder(event));
});

addEventListener("pointerup", (event) => {
  // A quick flick can end before the browser has cancelled its pointer.
  wasFlicked = isTouch && hasDrifted(event);
  if (wasFlicked) usePressUp();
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
  if (press) usePressUp();
}, true);

addEventListener("blur", release);

// Pointer events tell of the first button only, so a mouse needs mouse events.
board.addEventListener("mousedown", (event) => {
  const { button, buttons } = event;
  const cell = cellAt(event.target);
  if (!cell || isTouch) return;
  if (button === 1 || (press && buttons === BOTH_BUTTONS)) {
    event.preventDefault();
    press = { cell, isUsedUp: true, isChord: page.chords };
  } else press = { cell };
  if (button === 2 && !press.isUsedUp) rightClick(cell);
  else if (button < 3) showHeld(cell);
});

addEventListener("mouseup", (event) => {
  if (!press || isTouch) return;
  const cell = cellUnder(event);
  const { isChord } = press;
  // A click that slips to another cell is none to the browser, but counts there.
  const hasSlipped = !press.isUsedUp && !event.button && cell !== press.cell;
  if (isChord || hasSlipped) usePressUp();
  if (!event.buttons) release();
  if (cell && isChord) make(moveAt("chord", cell));
  else if (cell && hasSlipped) clickCell(cell, 1);
});

board.addEventListener("contextmenu", (event) => {
  const cell = cellAt(event.target);
  event.preventDefault();
  if (isTouch && press) becomeLongPress();
  else if (cell && !isUsedUp()) rightClick(cell);
});

board.addEventListener("click", (event) => {
  const cell = cellAt(event.target);
  const isNoMove = event.detail && isUsedUp();
  const flags = isTouch && page.tapFlags && tool.value === "open" &&
    !isUndealt();
  if (!isNoMove && !flags && !isHuge()) return;
  event.preventDefault();
  event.stopPropagation();
  if (cell && !isNoMove) {
    clickCell(cell, event.detail, flags ? "flag" : undefined);
  }
}, true);
