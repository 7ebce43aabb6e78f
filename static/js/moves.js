// Turns each click and key into a command, at the instant that it happens.

import {
  actionOf,
  block,
  byId,
  cellAt,
  cells,
  current,
  isNumber,
  isOver,
  page,
} from "./board.js";
import { ranAt } from "./clock.js";
import { DOUBLE_PRESS_MS } from "./double-press.js";
import {
  box,
  lend,
  movedAt,
  play,
  refresh,
  seen,
  send,
  showAddress,
  tool,
  waiting,
} from "./queue.js";
import { result, say } from "./speech.js";

/** A Space sooner than this after the end was meant for the game that ended. */
const MOMENT_MS = 700;
/** A number that has shown for less than this cannot have been read. */
const READING_MS = 250;

/** @type {Cell | undefined} The cell on which the last click made a move. */
let clicked;
let openedAt = Infinity;
let typedAt = -Infinity;

/** @param {Input} input */
export function make(input) {
  document.querySelector("[data-asked]")?.removeAttribute("data-asked");
  clicked = undefined;
  send(input);
}

/**
 * @param {string} verb
 * @param {Cell} cell
 * @returns {Input}
 */
export const aimed = (verb, { id }) => ({ command: `${verb} ${id}`, cell: id });

/** @param {Cell} cell */
export function nextMark(cell) {
  const { state } = cell.dataset;
  const mark = state === "flag" && page.questionMarks
    ? "question"
    : state === "flag" || state === "question"
    ? "hidden"
    : "flag";
  return { ...aimed(mark === "hidden" ? "unmark" : mark, cell), mark };
}

/** @param {Cell} cell */
export function detect(cell) {
  make({ command: "detect " + cell.id });
  if (tool.value === "detect") tool.value = "open";
}

/**
 * @param {Cell} cell
 * @param {number} clicks How many came in a row; 0 for a key.
 */
export function use(cell, clicks = 0, chosen = tool.value) {
  // A double click is one move, unless it was slow enough to see what opened.
  const isEcho = clicks > 1 && clicked === cell &&
    !(isNumber(cell) && performance.now() - openedAt > READING_MS);
  clicked = undefined;
  if (isEcho) return;
  const isChord = page.chords && isNumber(cell);
  const awaitsSecondClick = isChord && clicks === 1 && !page.oneClickChords;
  if (awaitsSecondClick && chosen !== "detect") return;
  if (!isChord && chosen === "flag") return make(nextMark(cell));
  if (chosen === "detect") detect(cell);
  else make(aimed(isChord ? "chord" : "open", cell));
  clicked = cell;
  openedAt = isChord ? Infinity : 0;
}

addEventListener("htmx:after:swap", () => {
  if (clicked && isNumber(clicked)) openedAt ||= performance.now();
});

/**
 * Whether a button may act: it has nothing to ask, or has asked already.
 * @param {HTMLElement} button
 * @param {string} [question]
 */
export function isSure({ dataset }, question) {
  const isBegun = !isOver() && (seen.value !== "0" || waiting[0]?.command);
  if (isBegun) question ??= dataset.discards;
  if (!question || "asked" in dataset) return true;
  dataset.asked = "";
  say(question);
  return false;
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} [question]
 */
function press(button, question) {
  // Resume and the rewards go away with their answer, so each serves once.
  const isRepeated = button.closest("#veil") &&
    waiting.at(-1)?.command === button.value;
  if (isRepeated) return;
  // A pause or a resume that still waits has not changed the button yet.
  const pending = button.id === "pause" &&
    waiting.findLast(({ command = "" }) => /^(pause|resume)$/.test(command));
  if (pending) {
    make({ command: pending.command === "pause" ? "resume" : "pause" });
  } else if (isSure(button, question)) make({ command: button.value });
}

function sendTyped() {
  // A double Enter would put a complaint in place of the command's result.
  if (!box.value && Date.now() - typedAt < DOUBLE_PRESS_MS) return;
  typedAt = Date.now();
  make({ command: box.value, typed: true });
  box.value = "";
  box.removeAttribute("aria-invalid");
}

addEventListener("htmx:config:request", (event) => {
  const { sourceElement: source, sourceEvent } = event.detail.ctx;
  const cell = cellAt(source);
  lend(event, () => {
    if (cell) use(cell, sourceEvent.detail);
    else if (source instanceof HTMLButtonElement) press(source);
    else if (source.id === "clock") {
      // A move's reply tells the time.
      if (Date.now() - movedAt > page.quietMs) refresh();
    } else sendTyped();
  });
});

play.addEventListener("submit", (event) => {
  event.preventDefault();
  ask("status");
});

play.addEventListener("change", showAddress);

/** @param {string} command */
const ask = (command) => make({ command });

const newGame = () => byId("face").click();

/** @param {string} id A button, which asks first if it makes the game practice. */
function button(id) {
  /** @type {HTMLButtonElement} */
  const found = byId(id);
  if (found) press(found, found.dataset.ask);
  else ask(id);
}

/**
 * Moves at once, so that the next key acts on the cell that is reached.
 * @param {KeyboardEvent} event
 */
function seek({ shiftKey }) {
  const at = cells.indexOf(current);
  const order = [...cells.slice(at + 1), ...cells.slice(0, at)];
  const found = (shiftKey ? order.reverse() : order).find((cell) =>
    isNumber(cell) &&
    block(cell).some(({ dataset }) =>
      /hidden|question/.test(dataset.state ?? "")
    )
  );
  if (found) found.focus();
  else ask("next " + current.id);
}

/** @type {Record<string, (cell: Cell, event: KeyboardEvent) => void>} */
export const ACTIONS = {
  enter: (cell) => use(cell),
  " ": (cell) =>
    isOver() && performance.now() - ranAt > MOMENT_MS ? newGame() : use(cell),
  open: (cell) => use(cell, 0, "open"),
  flag: (cell) => make(nextMark(cell)),
  chord: (cell) => make(aimed("chord", cell)),
  detect,
  hint() {
    const hinted = cells.find((cell) => cell.dataset.hint);
    return hinted && !waiting[0] ? hinted.focus() : button("hint");
  },
  around: ({ id }) => ask("around " + id),
  row: ({ id }) => ask("row " + id.replace(/\D+/, "")),
  column: ({ id }) => ask("column " + id.replace(/\d+/, "")),
  next: (_, event) => seek(event),
  repeat: () => say(result),
  command: () => box.focus(),
  restart: newGame,
  f2: newGame,
  "?": () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal(),
};

for (const id of ["pause", "nudge", "why", "odds", "undo", "status"]) {
  ACTIONS[id] = () => button(id);
}

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  const isMeant = cellAt(event.target) || action === "f2" ||
    (action === " " && isOver() && event.target === document.body);
  const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
  if (!ACTIONS[action] || !isMeant || isBrowsers) return;
  // This also stops Space from clicking later, when the focus may have moved.
  event.preventDefault();
  if (!event.repeat) ACTIONS[action](current, event);
});
