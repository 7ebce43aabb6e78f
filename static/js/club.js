// Keeps a club's results and open matches up to date, while somebody is looking.

// @ts-types="./htmx.d.ts"
import "./htmx.js";
import { showLost } from "./lost.js";

const REFRESH_EVERY_MS = 10_000;
/** A page that nobody has touched for this long waits for the next touch. */
const IDLE_MS = 600_000;

const news = /** @type {HTMLElement} */ (document.getElementById("club-news"));
let touchedAt = Date.now();

function refresh() {
  if (document.hidden || Date.now() - touchedAt > IDLE_MS) return;
  news.dispatchEvent(new Event("refresh"));
}

for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => touchedAt = Date.now());
}

document.addEventListener("visibilitychange", () => {
  touchedAt = Date.now();
  refresh();
});

news.addEventListener("htmx:after:request", (event) => {
  const { status } = event.detail.ctx.response;
  // The club has ended, or its link was replaced. The page says which.
  if (status === 404) location.reload();
  if (status !== 200) event.preventDefault();
  showLost(status >= 500);
});
news.addEventListener("htmx:error", () => showLost(true));

setInterval(refresh, REFRESH_EVERY_MS);
