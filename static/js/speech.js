// The live region, and the notices about the link.

import { byId, page } from "./board.js";

/** Orca drops whatever is said while many more cells than this change. */
const FEW_CELLS = 12;
const SETTLE_MS = 400;

const said = byId("said");
said.setAttribute("aria-live", "polite");

/** The last result, for saying again. */
export let result = said.textContent;
let spoken = result;
/** @type {string[]} What waits for the board to settle. */
let unspoken = [];
let timer = 0;
let notice = "";

/** @param {string} text Orca caches `aria-live`, so that stays on. */
function showOnly(text) {
  const span = document.createElement("span");
  span.setAttribute("aria-hidden", "true");
  span.textContent = text;
  said.replaceChildren(span);
}

/** Drops what is unspoken, and shows the result silently. */
export function hush(text = result) {
  clearTimeout(timer);
  timer = 0;
  unspoken = [];
  showOnly(result = text);
}

/** @param {string} text */
export function say(text) {
  if (text) {
    delete said.dataset.routine;
    unspoken.push(text);
  }
  const all = unspoken.join(" ");
  if (timer) return showOnly(all);
  unspoken = [];
  // A live region is silent when its text stays the same.
  said.textContent = spoken = all === spoken ? all + "\xa0" : all;
}

/**
 * Shows a result at once, and says it as soon as it can be heard.
 * @param {string} text
 * @param {number} changedCells
 */
export function tell(text, changedCells) {
  // The page came with its first result in the title and on the focus.
  if (result) document.title = document.title.replace(result + " ", "");
  document.querySelector("[aria-describedby=said]")
    ?.removeAttribute("aria-describedby");
  if (changedCells > FEW_CELLS) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      say("");
    }, SETTLE_MS + Math.min(3 * changedCells, 1500));
  }
  say(result = text);
}

/**
 * Like `tell`, for a result that makes those still unspoken untrue.
 * @param {string} text
 * @param {number} changedCells
 */
export function tellInstead(text, changedCells) {
  unspoken = [];
  tell(text, changedCells);
}

/** @param {string} kind The notice to show, or "" for none. */
export function notify(kind) {
  if (kind === notice) return;
  if (notice) byId(notice).hidden = true;
  notice = kind;
  if (kind) {
    byId(kind).hidden = false;
    say(byId(kind).textContent = page.notices[kind]);
  } else if (!timer) showOnly(result);
}
