// The board's cells: one tab stop, the arrow keys, and moves shown early.

if (![].findLast) throw new Error("The browser is too old.");
document.documentElement.className = "scripted";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export const byId = (id) => /** @type {T} */ (document.getElementById(id));

/** @type {HTMLTableElement} */
export const board = byId("board");
const game = byId("game");

const PAGE_ROWS = 5;

/** @type {Cell[]} */
export let cells;
let width = 0;

/** @type {Cell} The cell that has the focus, or last had it. */
export let current;

/** Setting htmx up on each of thousands of cells takes too long, so pointer.js takes their clicks. */
export const isHuge = () => /huge/.test(game.dataset.fit ?? "");

/**
 * Takes over the board's cells, after a page load or a restart.
 * @param {string} [id] The cell to be the tab stop.
 */
export function adoptCells(id) {
  board.parentElement?.toggleAttribute("hx-ignore", isHuge());
  cells = [...board.querySelectorAll("button")];
  width = cells.length / board.tBodies[0].rows.length;
  current = cells.find((cell) => cell.id === id || cell.autofocus) ?? cells[0];
  for (const cell of cells) cell.tabIndex = cell === current ? 0 : -1;
}

/** @type {Page} */
export const page = JSON.parse(game.dataset.script ?? "{}");

export const isOver = () => /won|lost/.test(board.dataset.status ?? "");

/** Style rules on the status itself would restyle every cell at the first click. */
export function showOver() {
  if (isOver()) game.dataset.over = board.dataset.status;
  else delete game.dataset.over;
  return isOver();
}

/** @param {Cell} cell */
export const isNumber = (cell) => Number(cell.dataset.state) >= 0;

export const cellNames = () => cells.map((cell) => cell.ariaLabel);

/** @param {unknown[]} before What `cellNames` gave. */
export const countChanged = (before) =>
  before.filter((name, i) => name !== cells[i].ariaLabel).length;

/**
 * @param {EventTarget | null} target
 * @returns {Cell | null | undefined}
 */
export const cellAt = (target) =>
  /** @type {Element | null} */ (target)?.closest?.("#board button");

/** @type {(at: number, step: number[]) => number} */
function stepFrom(at, [right, down]) {
  const column = (at + right + width) % width;
  const to = at - at % width + down * width + column;
  if ("wraps" in game.dataset) return (to + cells.length) % cells.length;
  return column === at % width + right ? to : -1;
}

/** @param {Cell} cell */
export function withNeighbours(cell) {
  const at = cells.indexOf(cell);
  return [[0, 0], ...page.steps[Math.floor(at / width) % 2]]
    .flatMap((step) => cells[stepFrom(at, step)] ?? []);
}

board.setAttribute("role", "grid");
adoptCells();

board.addEventListener("focusin", (event) => {
  current.tabIndex = -1;
  current = cellAt(event.target) ?? current;
  current.tabIndex = 0;
});

/**
 * The action that a key stands for. A letter that is not Latin counts by its
 * place on the keyboard.
 * @param {KeyboardEvent} event
 */
export function actionOf({ key, code, isComposing }) {
  // While an input method composes a word, every key is its own.
  if (isComposing) return "";
  const name = (/^[ -~]/.test(key) ? key : code.replace("Key", ""))
    .toLowerCase();
  return page.keys?.[name] ?? name.replace("arrow", "");
}

board.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (event.altKey || event.metaKey) return;
  if (event.ctrlKey && !/home|end/.test(action)) return;
  const at = cells.indexOf(current);
  const column = at % width;
  // On a board that is turned upright, the arrows follow the screen.
  const [x, y] = getComputedStyle(board).display === "flex" ? [0, 1] : [1, 0];
  const step =
    { left: [-x, -y], right: [x, y], up: [-y, -x], down: [y, x] }[action];
  const to = step ? stepFrom(at, step) : {
    home: event.ctrlKey ? 0 : at - column,
    end: event.ctrlKey ? cells.length - 1 : at - column + width - 1,
    pageup: Math.max(at - PAGE_ROWS * width, column),
    pagedown: Math.min(at + PAGE_ROWS * width, cells.length - width + column),
  }[action];
  if (to === undefined) return;
  event.preventDefault();
  cells[to]?.focus({ preventScroll: true });
  bringIntoView(current);
});

/** @param {Element | null} cell */
export const bringIntoView = (cell) =>
  cell?.scrollIntoView({ block: "nearest", inline: "nearest" });

byId("zoom").addEventListener("change", () => bringIntoView(current));

/** @type {Map<Cell, string[]>} Each painted cell's true state and name. */
const painted = new Map();

/** @param {Input[]} inputs Unanswered moves, to show over what the server sent. */
export function showPending(inputs) {
  for (const [cell, [state, label]] of painted) {
    cell.dataset.state = state;
    cell.ariaLabel = label;
    delete cell.dataset.waiting;
  }
  painted.clear();
  if (!/ready|playing/.test(board.dataset.status ?? "")) return;
  const first = inputs.findLastIndex((input) => input.restart) + 1;
  for (const { cell: id, mark } of inputs.slice(first)) {
    if (!id) continue;
    /** @type {Cell} */
    const aim = byId(id);
    for (const cell of !mark && isNumber(aim) ? withNeighbours(aim) : [aim]) {
      const { state = "" } = cell.dataset;
      if (!page.marks[state]) continue;
      if (!painted.has(cell)) painted.set(cell, [state, cell.ariaLabel ?? ""]);
      cell.toggleAttribute("data-waiting", !mark && state !== "flag");
      if (!mark) continue;
      cell.dataset.state = mark;
      cell.ariaLabel = cell.id + page.comma + page.marks[mark];
    }
  }
}
