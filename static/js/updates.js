// The one way in for what the server sends: a move's reply, or a poll's. Other
// modules follow by the event `game:updated`.

import {
  board,
  byId,
  cellAt,
  cellNames,
  countChanged,
  current,
  isOver,
  showPending,
} from "./board.js";
import { focusWasMoved } from "./double-press.js";
import { seen } from "./form.js";
import { tell } from "./speech.js";

const CUE_MS = 600;
/** An update shorter than this changes too few cells to be worth counting. */
const LONG_UPDATE_CHARACTERS = 2500;

/** The last input came from the keyboard. */
export let usesKeys = false;

addEventListener("keydown", () => usesKeys = true, true);
addEventListener("pointerdown", () => usesKeys = false, true);

/**
 * Whether the page has moved past an update while that was on its way. A lower
 * version alone is not enough: a database may have been restored from a backup.
 * @param {Update} update
 */
const isOutOfDate = ({ headers, basedOn }) =>
  basedOn !== seen.value &&
  Number(headers.get("Game-Version") ?? Infinity) < Number(seen.value);

/**
 * Shows an update's parts, unless the page shows a later version, and tells its result.
 * @param {Update} update
 */
export function showUpdate(update) {
  const focused = document.activeElement;
  showPending([]);
  const isLong = update.html.length > LONG_UPDATE_CHARACTERS;
  const namesBefore = isLong ? cellNames() : [];
  swapIn(update);

  const { said, cues, sounds, isRoutine } = takeReport(update.heard);
  if (said) {
    tell(said, countChanged(namesBefore));
    const isNeedless = isRoutine && (!usesKeys || isOver());
    byId("said").toggleAttribute("data-routine", isNeedless);
  }
  for (const id of cues) playCue(byId(id));
  dispatchEvent(
    new CustomEvent("game:updated", { detail: { ...update, sounds } }),
  );

  const isOnBoard = !!cellAt(focused);
  if (!isOnBoard && !focused?.getClientRects()[0]) {
    current.focus({ preventScroll: true });
    focusWasMoved();
  }
  if (said) {
    // Someone who plays by the keys must not lose sight of the focus.
    const mayScroll = isOver() || !(usesKeys && isOnBoard);
    showNamedCells(isRoutine ? "" : said, mayScroll);
    if (isLong && isRoutine) {
      import("./flood.js").then(({ showFlood }) => showFlood(namesBefore, said))
        .catch(doWithout);
    }
  }
  if (isOver()) import("./ending.js");
}

/** A module that only decorates may fail to load on a bad link. */
const doWithout = () => {};

/** @type {Promise<typeof import("./named-cells.js")> | undefined} */
let tags;

/** @param {string} message */
export function showNamedCells(message, mayScroll = true) {
  if (isOver() || /[A-Z]\d/.test(message)) tags ??= import("./named-cells.js");
  tags?.then(({ tagNamedCells }) => tagNamedCells(message, mayScroll)).catch(
    doWithout,
  );
}

/** @param {Update} update */
function swapIn(update) {
  const { html, headers } = update;
  const wordsOnly = isOutOfDate(update);
  /** @type {HtmxSwap} */
  const swap = {
    text: html,
    sourceElement: board,
    target: board,
    swap: "none",
    // The words wait in #news for `tell`: written twice, they are spoken twice.
    selectOOB: "#said:textContent:#news",
  };
  if (wordsOnly) {
    board.addEventListener("htmx:before:swap", keepOnlyWords, { once: true });
  }
  htmx.swap(swap);
  if (wordsOnly) return;
  board.dataset.status = headers.get("Game-Status") ?? board.dataset.status;
  if (swap.title) document.title = swap.title;
}

/** @param {CustomEvent<{ tasks: { target: Element }[] }>} event */
function keepOnlyWords({ detail: { tasks } }) {
  const words = tasks.filter(({ target }) => target.id === "news");
  tasks.splice(0, tasks.length, ...words);
}

/**
 * Empties #news, which holds a bare sentence or a move's reports, and gives the
 * one for a page that has heard of so many of the post's batches.
 */
function takeReport(heard = 0) {
  const news = byId("news");
  const { textContent, dataset } =
    /** @type {HTMLElement} */ (news.children[heard] ?? news);
  news.replaceChildren();
  return {
    said: textContent,
    cues: dataset.cues?.split(" ") ?? [],
    sounds: dataset.sounds?.match(/\w+/g) ?? [],
    isRoutine: "routine" in dataset,
  };
}

/** @param {HTMLElement} element */
function playCue({ dataset }) {
  dataset.cue = "";
  setTimeout(() => delete dataset.cue, CUE_MS);
}
