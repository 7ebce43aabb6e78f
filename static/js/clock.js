// Ticks between the polls. The time itself is always the server's.

import { board, byId, isOver, page, showOver } from "./board.js";
import { refresh } from "./connection.js";
import { notify } from "./speech.js";

const AWAKE_MS = 120_000;

const clock = byId("clock");

/** When the game was last seen to run, in `performance.now()`. */
export let ranAt = -Infinity;

/** When the clock read 0, in `performance.now()`; infinite while it stands. */
let zeroAt = Infinity;
let reading = 0;
let shown = 0;
let timer = 0;

let wasOver = isOver();

/** The game runs, but the server has stopped the polls: nobody was moving. */
const isIdle = () =>
  board.dataset.status === "playing" && !clock.hasAttribute("hx-get");

export function resetClock() {
  clock.dataset.value = "0";
  adoptReading(0);
}

/** @param {number} sentAt When the request that brought the server's reading left. */
function adoptReading(sentAt) {
  if (!wasOver) ranAt = performance.now();
  wasOver = showOver();
  if (sentAt && isIdle()) notify("asleep");
  reading = page.sign * Number(clock.dataset.value);
  // It was read between then and now. Moving least keeps the digits steady.
  zeroAt = board.dataset.status === "playing"
    ? Math.min(Math.max(zeroAt, sentAt - reading), performance.now() - reading)
    : Infinity;
  tick();
}

function tick() {
  clearTimeout(timer);
  const runs = zeroAt < Infinity;
  const usedMs = Math.min(
    runs ? performance.now() - zeroAt : reading,
    page.limitMs ?? Number(clock.dataset.stopsAt ?? Infinity),
  );
  const seconds = Math.floor(usedMs / 1000);
  // A step back of one second is jitter; a longer one is another tab's pause.
  if (!runs || seconds !== shown - 1) shown = seconds;
  // In place: a screen reader may still be reading the text that a swap wrote.
  clock.children[0].childNodes[0].nodeValue = String(page.sign * shown);
  if (runs) timer = setTimeout(tick, 1000 * (seconds + 1) - usedMs);
}

// A page that does not poll, or did not while it was hidden, catches up.
const wake = () => refresh(isIdle() ? AWAKE_MS : 0);
for (const type of ["focus", "visibilitychange"]) addEventListener(type, wake);
addEventListener(
  "pageshow",
  ({ persisted }) => (persisted || isIdle()) && wake(),
);
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => isIdle() && wake());
}

addEventListener("game:updated", ({ detail: { status, sentAt } }) => {
  if (status === 200) adoptReading(sentAt);
});

adoptReading(0);
