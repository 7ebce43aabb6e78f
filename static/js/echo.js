// The second half of a double click must not land on what the first half
// brought under the pointer, on this page or the next.

import "./double-press.js";

addEventListener("click", (event) => {
  const { x, y, detail } = event;
  if (!detail || !navigator.cookieEnabled) return;
  const target = /** @type {Element} */ (event.target);
  const isCell = !!target.closest("#board");
  const last = JSON.parse(sessionStorage.click ?? "{}");
  // Not every touch screen counts its taps.
  const isEcho = Date.now() - last.at < (detail > 1 ? 1000 : 300) &&
    Math.hypot(x - last.x, y - last.y) < 12 && !(isCell && last.isCell);
  if (isEcho) {
    event.preventDefault();
    event.stopPropagation();
  } else if (target.closest("a, button")) {
    sessionStorage.click = JSON.stringify({ x, y, isCell, at: Date.now() });
  }
}, true);
