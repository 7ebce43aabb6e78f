// Keeps a match's page, or a watched board, up to date: by its stream, and by a
// poll whenever that is not heard. #live has the addresses of both.

import { showLost } from "./lost.js";
import { showParts } from "./parts.js";
import { request } from "./request.js";
import { listen, SILENCE_MS } from "./stream.js";

/** A poll that has had no answer for this long is joined by another. */
const OVERDUE_MS = 1500;
/** With these two, the polls leave some of a browser's six connections free. */
const TIMEOUT_MS = 6000;
/** The page says that it has lost the server after polls have failed for this long. */
const LOST_MS = 4000;

const live = /** @type {HTMLElement} */ (document.getElementById("live"));

// All in `performance.now()`.
let heardAt = -Infinity;
/** When the last poll to be answered was sent. The page itself counts as one. */
let polledAt = performance.now();
/** What the page shows is at least as new as this. */
let shownAt = 0;
/** When the first and the last of the unanswered polls were sent. */
let unanswered = { first: Infinity, last: -Infinity };

async function poll() {
  const path = live.getAttribute("hx-get");
  if (!path || document.hidden) return;
  const now = performance.now();
  unanswered = { first: Math.min(unanswered.first, now), last: now };
  const reply = await request("GET", path, {}, TIMEOUT_MS).outcome;
  if (typeof reply === "string" || reply.status > 404) return;
  unanswered = { first: Infinity, last: -Infinity };
  showLost(false);
  if (reply.redirect) return location.assign(reply.redirect);
  // The match is gone, and the page says why.
  if (reply.status === 404) return location.reload();
  // A redirect that leaving.js has held back brings nothing.
  if (!reply.html) return;
  if (now < shownAt) return;
  polledAt = shownAt = now;
  showParts(reply.html);
}

function pollIfDue() {
  const now = performance.now();
  showLost(now - unanswered.first > LOST_MS);
  const isResting = now - heardAt < SILENCE_MS &&
    now - polledAt < Number(live.dataset.restMs);
  if (!isResting && now - unanswered.last > OVERDUE_MS) poll();
}

/** Polls at once, and goes on until an answer has brought the page up to date. */
function catchUp() {
  polledAt = -Infinity;
  poll();
}

// htmx says when a poll is due, but would hold each behind the one before.
addEventListener("htmx:config:request", (event) => {
  const source = event.detail.ctx.sourceElement;
  if (!source.hasAttribute("hx-trigger")) return;
  event.preventDefault();
  if (source === live) pollIfDue();
  else catchUp();
});

addEventListener("visibilitychange", () => {
  unanswered.first = Infinity;
  catchUp();
});
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

listen(() => live.dataset.events, ({ type, data, lastEventId }) => {
  heardAt = performance.now();
  if (type === "alive") return;
  // A board's update has only the cells that changed from one version to another.
  const { seen } = live.dataset;
  const fits = seen === undefined || lastEventId.split(" ").includes(seen);
  if (type === "poll" || !fits) {
    polledAt = -Infinity;
    return pollIfDue();
  }
  shownAt = heardAt;
  showParts(data);
});
