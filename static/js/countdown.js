// A game with a time limit: the bar of the time left, and the warnings.

import { board, byId, page } from "./board.js";
import { queue } from "./connection.js";
import { say } from "./speech.js";

const URGENT_SECONDS = 10;

const clock = byId("clock");
const area = /** @type {HTMLElement} */ (clock.closest("section"));
/** The seconds that fill the bar. A clock that counts down has no fixed limit. */
const full = Number(page.limitMs) / 1000 || 100;
let before = Infinity;

function follow() {
  const shown = parseInt(clock.textContent);
  const left = page.sign < 0 ? shown : full - shown;
  const runs = board.dataset.status === "playing";
  // Until a restart is answered, the figures are the last round's.
  const isStale = board.dataset.status === "ready" && queue.inputs[0]?.restart;
  area.toggleAttribute("data-stale", !!isStale);
  area.style.setProperty("--left", String(Math.min(1, left / full)));
  area.toggleAttribute("data-urgent", runs && left <= URGENT_SECONDS);
  const passed = Object.keys(page.warnings).map(Number)
    .find((mark) => left <= mark && mark < before && left > mark - 3);
  if (passed && runs) say(page.warnings[passed]);
  before = left;
}

new MutationObserver(follow)
  .observe(clock, { subtree: true, attributes: true, characterData: true });
follow();
