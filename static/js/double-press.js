// The second half of a double Enter or Space must not play on the cell to which
// the first half brought the focus, on this page or the next.

export const DOUBLE_PRESS_MS = 500;

/** When a key last pressed a button or a link, if nothing else was done since. */
const STORED = "buttonKeyAt";

// Where cookies are blocked, even looking at the storage throws.
const storage = navigator.cookieEnabled ? sessionStorage : undefined;

const forget = () => storage?.removeItem(STORED);
const remember = () => storage?.setItem(STORED, String(Date.now()));

/** A slow answer moves the focus late, so the time counts from then. */
export function focusWasMoved() {
  if (storage?.getItem(STORED)) remember();
}

addEventListener("pointerdown", forget, true);

addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (event.key !== "Enter" && event.key !== " ") return forget();
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (!target.closest("#board")) {
    return target.closest("a, button") ? remember() : forget();
  }
  const sinceMs = Date.now() - Number(storage?.getItem(STORED) ?? 0);
  // A new game has shown nothing yet, so its first move may come at any speed.
  const isNewGame = target.closest("[data-status=ready]");
  if (sinceMs >= DOUBLE_PRESS_MS || isNewGame) return forget();
  remember();
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
