// Turns each click and key into a command, at the instant that it happens.

import {
  actionOf,
  byId,
  cellAt,
  cells,
  current,
  isNumber,
  isOver,
  page,
  withNeighbours,
} from "./board.js";
import { ranAt } from "./clock.js";
import { isPollDue, queue, refresh, send } from "./connection.js";
import { DOUBLE_PRESS_MS } from "./double-press.js";
import { commandBox, play, seen, tool } from "./form.js";
import { result, say } from "./speech.js";

/** A Space sooner than this after the end was meant for the game that ended. */
const JUST_ENDED_MS = 700;
/** A number that has shown for less than this cannot have been read. */
const READING_MS = 250;

/** @type {Cell | undefined} The cell on which the last click made a move. */
let clicked;
let openedAt = Infinity;
let typedAt = -Infinity;

const disarm = () =>
  document.querySelector("[data-asked]")?.removeAttribute("data-asked");

/** @param {Input} input */
export function make(input) {
  disarm();
  clicked = undefined;
  send(input);
}

/** @param {string} command */
const ask = (command) => make({ command });

/**
 * @param {string} verb
 * @param {Cell} cell
 * @returns {Input}
 */
export const moveAt = (verb, { id }) => ({
  command: `${verb} ${id}`,
  cell: id,
});

/** @param {Cell} cell */
export function nextMark(cell) {
  const { state } = cell.dataset;
  const mark = state === "flag" && page.questionMarks
    ? "question"
    : state === "flag" || state === "question"
    ? "hidden"
    : "flag";
  return { ...moveAt(mark === "hidden" ? "unmark" : mark, cell), mark };
}

/** @param {Cell} cell The cell that the third tool acts on. */
export function useSpecialTool(cell) {
  ask(`${page.specialTool ?? "detect"} ${cell.id}`);
  if (tool.value === page.specialTool) tool.value = "open";
}

/**
 * Makes the move that a click stands for, with the chosen tool.
 * @param {Cell} cell
 * @param {number} clicks How many came in a row; 0 for a key.
 */
export function clickCell(cell, clicks = 0, chosen = tool.value) {
  // A double click is one move, unless it was slow enough to see what opened.
  const isSecondHalf = clicks > 1 && clicked === cell &&
    !(isNumber(cell) && performance.now() - openedAt > READING_MS);
  clicked = undefined;
  if (isSecondHalf) return;
  const isChord = page.chords && isNumber(cell);
  const awaitsSecondClick = isChord && clicks === 1 && !page.oneClickChords;
  if (awaitsSecondClick && chosen !== page.specialTool) return;
  if (!isChord && chosen === "flag") return make(nextMark(cell));
  if (chosen === page.specialTool) useSpecialTool(cell);
  else make(moveAt(isChord ? "chord" : "open", cell));
  clicked = cell;
  openedAt = isChord ? Infinity : 0;
}

addEventListener("game:updated", () => {
  if (clicked && isNumber(clicked)) openedAt ||= performance.now();
});

/**
 * Whether a button may act: it has nothing to ask, or has asked already.
 * @param {HTMLElement} button
 * @param {string} [question]
 */
export function isSure({ dataset }, question) {
  const isBegun = !isOver() && (seen.value !== "0" || queue.inputs[0]?.command);
  if (isBegun) question ??= dataset.discards;
  if (!question || "asked" in dataset) return true;
  disarm();
  dataset.asked = "";
  say(question);
  return false;
}

/** Before the mines are laid, help is refused and a tap opens. */
export const isUndealt = () =>
  queue.inputs.at(-1)?.restart ||
  ("ready" in byId("controls").dataset && queue.inputs.length === 0);

/** @param {HTMLButtonElement} button One that makes the game practice asks first. */
function press(button, command = button.value) {
  const question = isUndealt() ? undefined : button.dataset.ask;
  // Resume and the rewards go away with their answer, so each serves once.
  const isRepeated = button.closest("#veil") &&
    queue.inputs.at(-1)?.command === button.value;
  if (isRepeated) return;
  // A pause or a resume that still waits has not changed the button yet.
  const pending = button.id === "pause" &&
    queue.inputs.findLast(({ command = "" }) =>
      /^(pause|resume)$/.test(command)
    );
  if (pending) ask(pending.command === "pause" ? "resume" : "pause");
  else if (isSure(button, question)) ask(command);
}

function sendTyped() {
  // A double Enter would put a complaint in place of the command's result.
  if (!commandBox.value && Date.now() - typedAt < DOUBLE_PRESS_MS) return;
  typedAt = Date.now();
  make({ command: commandBox.value, isTyped: true });
  commandBox.value = "";
  commandBox.removeAttribute("aria-invalid");
}

// htmx tells when an element's `hx-post` or `hx-get` is due. The queue then sends
// the request, since it alone knows what else that has to carry.
addEventListener("htmx:config:request", (event) => {
  const { sourceElement: source, sourceEvent } = event.detail.ctx;
  if (!source.closest("#game")) return;
  event.preventDefault();
  const cell = cellAt(source);
  if (cell) clickCell(cell, sourceEvent.detail);
  else if (source instanceof HTMLButtonElement) press(source);
  else if (source.id !== "clock") sendTyped();
  else if (isPollDue()) refresh();
});

play.addEventListener("submit", (event) => {
  event.preventDefault();
  ask("status");
});

const newGame = () => byId("face").click();

/**
 * @param {string} id A button, which a lesson or a variant may not have.
 * @param {string} [command] In place of the one that it would send now.
 */
function pressById(id, command) {
  /** @type {HTMLButtonElement} */
  const found = byId(id);
  if (found) press(found, command);
  else ask(command ?? id);
}

/**
 * Moves at once, so that the next key acts on the cell that is reached.
 * @param {KeyboardEvent} event
 */
function focusNextNumber({ shiftKey }) {
  const at = cells.indexOf(current);
  const order = [...cells.slice(at + 1), ...cells.slice(0, at)];
  const found = (shiftKey ? order.reverse() : order).find((cell) =>
    isNumber(cell) &&
    withNeighbours(cell).some(({ dataset }) =>
      /hidden|question/.test(dataset.state ?? "")
    )
  );
  if (found) found.focus();
  else ask("next " + current.id);
}

/** @type {Record<string, (cell: Cell, event: KeyboardEvent) => void>} */
export const ACTIONS = {
  enter: (cell) => clickCell(cell),
  " ": (cell) =>
    isOver() && performance.now() - ranAt > JUST_ENDED_MS
      ? newGame()
      : clickCell(cell),
  open: (cell) => clickCell(cell, 0, "open"),
  flag: (cell) => make(nextMark(cell)),
  chord: (cell) => make(moveAt("chord", cell)),
  detect: useSpecialTool,
  hint() {
    const hinted = cells.find((cell) => cell.dataset.hint);
    return hinted && queue.state === "idle"
      ? hinted.focus()
      : pressById("hint", "hint");
  },
  nudge: () => pressById("hint", "nudge"),
  why: () => pressById("hint", "why"),
  around: ({ id }) => ask("around " + id),
  row: ({ id }) => ask("row " + id.replace(/\D+/, "")),
  column: ({ id }) => ask("column " + id.replace(/\d+/, "")),
  next: (_, event) => focusNextNumber(event),
  repeat: () => say(result),
  command: () => commandBox.focus(),
  restart: newGame,
  f2: newGame,
  "?": () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal(),
};

for (const id of ["pause", "odds", "undo", "status"]) {
  ACTIONS[id] = () => pressById(id);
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
