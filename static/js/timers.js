// Runs a race's timers between the server's updates: the time until it closes, and
// the clock of a board that is being watched. The readings are always the server's.

const TICK_MS = 200;

/**
 * @param {string} selector Finds a timer whose `data-value` is in ms, and whose `b` shows it.
 * @param {(valueMs: number, sinceMs: number) => string} reading
 */
function run(selector, reading) {
  /** @type {{ value?: string, at: number }} */
  let last = { at: 0 };
  setInterval(() => {
    /** @type {HTMLElement | null} */
    const timer = document.querySelector(selector);
    const digits = timer?.querySelector("b")?.firstChild;
    if (!timer || !digits) return;
    const { value } = timer.dataset;
    if (value !== last.value) last = { value, at: performance.now() };
    const text = reading(Number(value), performance.now() - last.at);
    if (digits.nodeValue !== text) digits.nodeValue = text;
  }, TICK_MS);
}

run("#closing", (leftMs, sinceMs) => {
  const seconds = Math.max(0, Math.ceil((leftMs - sinceMs) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
});

// A player's own game has `data-script`, and clock.js for its clock.
run(
  "#game:not([data-script], [data-over]) #clock",
  (usedMs, sinceMs) => String(Math.floor((usedMs + sinceMs) / 1000)),
);
