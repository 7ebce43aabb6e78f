// In a game that several share: marks and tells the others' moves, and keeps a
// click from changing its meaning because one of them has just arrived.

import { byId, isNumber } from "./board.js";
import { queue } from "./connection.js";
import { seen } from "./form.js";

/** A change that has shown for less than this cannot have been noticed. */
const NOTICE_MS = 300;
/** @type {Record<string, number>} How long a badge stays on a cell. */
const MARK_MS = { move: 1500, point: 6000 };
/** News waits until the player's own result has had this long to be spoken. */
const OWN_RESULT_MS = 1000;
const MAX_NEWS_WAIT_MS = 4000;

/** All up to this version has been marked and told. */
let known = Number(seen.value);
/** @type {{ ids: string[], before: number }[]} The cells that changed so lately, and the version until then. */
const unnoticed = [];
/** @type {Map<string, Element>} The badge that marks each seat's last move. */
const marks = new Map();
/** @type {string[]} */
let untold = [];
let newsSince = 0;
let ownResultAt = -Infinity;

/** @param {string} ids The cells that a partner has just changed. */
function noteChange(ids) {
  unnoticed.push({ ids: ids.split(" "), before: known });
  setTimeout(() => unnoticed.shift(), NOTICE_MS);
}

/**
 * What a click meant, on a cell that has changed under the pointer.
 * @param {Input} input
 * @param {Cell} cell
 * @returns {Input}
 */
function asMeant({ command = "", mark }, cell) {
  if (!mark) {
    return isNumber(cell) ? { command: command.replace("chord", "open") } : {};
  }
  const wasFlag = cell.dataset.state !== "flag";
  return {
    command: `${wasFlag ? "unmark" : "flag"} ${cell.id}`,
    mark: wasFlag ? "hidden" : "flag",
  };
}

addEventListener("game:input", ({ detail: input }) => {
  input.saw = String(unnoticed[0]?.before ?? seen.value);
  const { cell = "" } = input;
  if (unnoticed.some(({ ids }) => ids.includes(cell))) {
    Object.assign(input, asMeant(input, byId(cell)));
  }
});

/** @param {DOMStringMap} move */
function markCell({ by = "", cell = "", marks: kind = "move" }) {
  const badge = document.querySelector(`[data-seat="${by}"] .seat`)
    ?.cloneNode();
  if (!(badge instanceof HTMLElement)) return;
  badge.dataset.marks = kind;
  marks.get(by)?.remove();
  // A pointer outlasts its player's next move.
  if (kind === "move") marks.set(by, badge);
  byId(cell).append(badge);
  fadeLater(badge);
}

/** @param {HTMLElement} badge */
function fadeLater(badge) {
  setTimeout(() => badge.remove(), MARK_MS[badge.dataset.marks ?? "move"]);
}

function tellNews() {
  const now = performance.now();
  const isBusy = queue.state !== "idle" || now - ownResultAt < OWN_RESULT_MS;
  if (isBusy && now - newsSince < MAX_NEWS_WAIT_MS) {
    setTimeout(tellNews, OWN_RESULT_MS / 4);
    return;
  }
  const [region, text] = [byId("race-news"), untold.join(" ")];
  // A live region is silent when its text stays the same.
  region.textContent = region.textContent === text ? text + "\xa0" : text;
  untold = [];
}

addEventListener("game:updated", ({ detail: { heard } }) => {
  if (heard !== undefined) ownResultAt = performance.now();
  const wasWaiting = untold.length > 0;
  const items =
    /** @type {HTMLElement[]} */ ([...byId("partner-moves").children]);
  for (const { dataset, textContent } of items) {
    if (Number(dataset.version) <= known) continue;
    if (textContent) untold.push(textContent);
    if (dataset.changed) noteChange(dataset.changed);
    const isOwnMove = dataset.changed === undefined && dataset.marks === "move";
    if (dataset.cell && !isOwnMove) markCell(dataset);
  }
  known = Number(seen.value);
  if (wasWaiting || untold.length === 0) return;
  newsSince = performance.now();
  tellNews();
});

for (const badge of document.querySelectorAll("#board [data-marks]")) {
  fadeLater(/** @type {HTMLElement} */ (badge));
}
