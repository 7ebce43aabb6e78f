// Fetches a replay's frames, which the server draws, and puts them on the page.

import { board, byId, cellNames, countChanged, showOver } from "./board.js";
import { hush, say } from "./speech.js";

const { dataset } = byId("scrub");
const SPAN = Number(dataset.span);
const last = Number(byId("scrub").getAttribute("max"));
const KEPT_SPANS = 16;
const PATIENCE_MS = 20_000;
const BUSY_STATUSES = [429, 503];
const MAX_RETRIES = 8;

/**
 * A span's first frame holds every part, and the rest only what changed.
 * @type {Map<number, HTMLTemplateElement[]>}
 */
const spans = new Map();
/** @type {Map<number, Promise<void>>} */
const loading = new Map();

/** The step whose frame the page shows as it came, if there is one. */
let drawn = NaN;

/** @param {number} move */
const spanOf = (move) => Math.floor(move / SPAN);

/** @param {number} move */
export const isLoaded = (move) => !!spans.get(spanOf(move))?.[move % SPAN];

/**
 * Throws the sentence that says that the link is lost.
 * @param {string} query
 */
async function fetchOnce(query) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(dataset.frames + query, {
      signal: control.signal,
    });
    // Once it has begun to answer, a slow link may take its time.
    clearTimeout(timer);
    return {
      status: reply.status,
      html: reply.ok ? await reply.text() : "",
      retryAfterMs: 1000 * (Number(reply.headers.get("Retry-After")) || 1),
    };
  } catch {
    throw dataset.offline;
  }
}

/**
 * Asks again while the server is busy. Throws the sentence that says what went
 * wrong.
 * @param {string} query
 */
async function fetchFrames(query) {
  let reply = await fetchOnce(query);
  let retries = 0;
  while (BUSY_STATUSES.includes(reply.status) && retries < MAX_RETRIES) {
    if (retries++ === 0) say(dataset.retrying ?? "");
    // At random, so that a class that was refused together does not return together.
    const waitMs = reply.retryAfterMs * (1 + retries * Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    reply = await fetchOnce(query);
  }
  if (retries > 0) hush();
  if (reply.status === 404) throw dataset.gone;
  const holder = document.createElement("div");
  holder.innerHTML = reply.html;
  const frames = [...holder.querySelectorAll("template")];
  if (frames.length === 0) throw dataset.busy;
  return frames;
}

/**
 * A span with many whole boards in it comes in several replies.
 * @param {number} span
 */
async function extend(span) {
  const frames = spans.get(span) ?? [];
  frames.push(...await fetchFrames(`&move=${span * SPAN + frames.length}`));
  spans.set(span, frames);
  if (spans.size > KEPT_SPANS) spans.delete([...spans.keys()][0]);
}

/** @param {number} move */
export async function load(move) {
  const span = spanOf(move);
  while (!isLoaded(move)) {
    if (!loading.has(span)) {
      loading.set(span, extend(span).finally(() => loading.delete(span)));
    }
    await loading.get(span);
  }
}

/** @param {number} move Gives the last step that playing from it needs soon. */
export const ahead = (move) => Math.min(move + SPAN / 2, last);

/** @typedef {{ words: string, changedCells: number }} Drawn */

/**
 * @param {number} move One that is loaded.
 * @returns {Drawn}
 */
export function draw(move) {
  const isOnward = spanOf(drawn) === spanOf(move) && drawn < move;
  const from = isOnward ? drawn % SPAN + 1 : 0;
  drawn = move;
  return apply(spans.get(spanOf(move))?.slice(from, move % SPAN + 1) ?? []);
}

/** @param {number} move Gives the way to draw it, with its odds. */
export async function loadOdds(move) {
  const frames = await fetchFrames(`&move=${move}&odds=on`);
  return () => {
    drawn = NaN;
    return apply(frames);
  };
}

/**
 * @param {HTMLTemplateElement[]} frames
 * @returns {Drawn}
 */
function apply(frames) {
  /** @type {Map<string, Element>} Each part as it was last drawn, in order. */
  const parts = new Map();
  for (const { content } of frames) {
    for (const part of content.querySelectorAll("[hx-swap-oob]")) {
      parts.delete(part.id);
      parts.set(part.id, part);
    }
  }
  const words = parts.get("said")?.textContent ?? "";
  parts.delete("said");
  const before = cellNames();
  for (const [id, part] of parts) morph(byId(id), part);
  board.dataset.status = frames[frames.length - 1].dataset.status;
  showOver();
  follow();
  return { words, changedCells: countChanged(before) };
}

/** Scrolls the board, and never the page, until the current move is in view. */
function follow() {
  const cell = board.querySelector("[data-cue]")?.getBoundingClientRect();
  const well = board.closest(".well");
  if (!cell || !well) return;
  const { left, top, width, height } = well.getBoundingClientRect();
  /** @type {(offset: number, room: number) => number} */
  const toMiddle = (offset, room) =>
    offset < cell.width || offset > room - 2 * cell.width
      ? offset - (room - cell.width) / 2
      : 0;
  well.scrollBy(
    toMiddle(cell.left - left, width),
    toMiddle(cell.top - top, height),
  );
}

/**
 * Changes a node in place where it can, so that the focus stays.
 * @param {ChildNode} node
 * @param {Node} model
 */
function morph(node, model) {
  if (node.nodeName !== model.nodeName) {
    return node.replaceWith(model.cloneNode(true));
  }
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    const isScripts = name === "tabindex" || name === "role";
    if (!isScripts && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (name !== "hx-swap-oob" && node.getAttribute(name) !== value) {
      node.setAttribute(name, value);
    }
  }
  const [own, wanted] = [[...node.childNodes], [...model.childNodes]];
  wanted.forEach((child, i) =>
    own[i] ? morph(own[i], child) : node.append(child.cloneNode(true))
  );
  for (const extra of own.slice(wanted.length)) extra.remove();
}

byId("zoom").addEventListener("change", follow);
follow();
