// Plays and scrubs a replay, by its own clock.

import { board, byId, cellAt } from "./board.js";
import { ahead, draw, isLoaded, load, loadOdds } from "./frames.js";
import { hush, result, say, tellInstead } from "./speech.js";

/** @type {HTMLInputElement} */
const scrub = byId("scrub");
/** @type {HTMLSelectElement} */
const speed = byId("speed");
const run = byId("run");
const timesMs = (scrub.dataset.times ?? "").split(",").map(Number);
const last = timesMs.length - 1;
const title = document.title.replace(result, "");
const rateFormat = new Intl.NumberFormat(document.documentElement.lang, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

/** The slider and `wantsOdds` say what is wanted, and this what is there. */
let shown = {
  move: scrub.valueAsNumber,
  odds: new URLSearchParams(location.search).get("odds") === "on",
};
let wantsOdds = shown.odds;
let isFetching = false;
let isPlaying = false;
let nowMs = timesMs[shown.move];
let nextTick = 0;
let addressTimer = 0;

/**
 * Steps that are passed while one is on its way are skipped, so a slow link
 * costs frames and not time.
 */
async function catchUp() {
  if (isFetching) return;
  isFetching = true;
  try {
    while (shown.move !== scrub.valueAsNumber || shown.odds !== wantsOdds) {
      const [move, odds] = [scrub.valueAsNumber, wantsOdds];
      if (odds) report((await loadOdds(move))());
      else if (isLoaded(move)) report(draw(move));
      else {
        await load(move);
        continue;
      }
      shown = { move, odds };
    }
    // Browsers limit how often the address may change.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(showAddress, 300);
  } catch (sentence) {
    fail(sentence);
  }
  isFetching = false;
}

/** @param {import("./frames.js").Drawn} drawn */
function report({ words, changedCells }) {
  // Speech cannot keep up with a game.
  if (isPlaying) hush(words);
  else tellInstead(words, changedCells);
}

function showAddress() {
  if (isPlaying) return;
  const query = `?move=${shown.move}${shown.odds ? "&odds=on" : ""}`;
  history.replaceState(null, "", query);
  document.title = result + title;
  for (const link of document.querySelectorAll("footer a[lang]")) {
    const href = link.getAttribute("href") ?? "";
    link.setAttribute("href", query + "&" + href.match(/lang=\w+/));
  }
}

/** @param {unknown} sentence */
function fail(sentence) {
  scrub.valueAsNumber = shown.move;
  wantsOdds = shown.odds;
  nowMs = timesMs[shown.move];
  setPlaying(false);
  tellInstead(String(sentence), 0);
}

/** @param {boolean} is */
function setPlaying(is) {
  isPlaying = is;
  cancelAnimationFrame(nextTick);
  run.textContent = run.dataset[is ? "stop" : "play"] ?? "";
}

async function play() {
  jump(scrub.valueAsNumber % last || 0, false);
  setPlaying(true);
  await load(scrub.valueAsNumber).catch(fail);
  cancelAnimationFrame(nextTick);
  if (isPlaying) tick(performance.now());
}

/** @param {number} before When the last tick was, in `performance.now()`. */
function tick(before) {
  const now = performance.now();
  nowMs += (now - before) * Number(speed.value);
  let move = scrub.valueAsNumber;
  while (timesMs[move + 1] <= nowMs) move++;
  scrub.valueAsNumber = move;
  if (move === last) return stop();
  catchUp();
  showTime();
  if (!isLoaded(ahead(move))) {
    load(ahead(move)).catch((sentence) => isPlaying && fail(sentence));
  }
  nextTick = requestAnimationFrame(() => tick(now));
}

/** Runs the clock and the 3BV/s on from where the frame left them. */
function showTime() {
  // The frame's time has a race's penalties in it, and may count down to a limit.
  const { usedMs, limitMs } = byId("pace").dataset;
  const timeMs = Math.floor(Number(usedMs) + nowMs - timesMs[shown.move]);
  if (timeMs < 1 || shown.move !== scrub.valueAsNumber) return;
  const readingMs = limitMs ? Number(limitMs) - timeMs : timeMs;
  const clock = byId("clock");
  clock.dataset.value = String(readingMs);
  clock.children[0].textContent = String(
    (limitMs ? Math.ceil : Math.floor)(readingMs / 1000),
  );
  const solved = Number(byId("solved").dataset.value);
  byId("rate").textContent = rateFormat.format(solved * 1000 / timeMs);
}

function stop() {
  setPlaying(false);
  catchUp();
}

/** @param {number} move */
function jump(move, odds = wantsOdds) {
  const from = scrub.valueAsNumber;
  scrub.valueAsNumber = move;
  if (from !== scrub.valueAsNumber) nowMs = timesMs[scrub.valueAsNumber];
  wantsOdds = odds;
  stop();
}

// Where cookies are blocked, even looking at the storage throws.
if (navigator.cookieEnabled) {
  speed.value = localStorage.replaySpeed ?? speed.value;
  speed.addEventListener(
    "change",
    () => localStorage.replaySpeed = speed.value,
  );
}

run.addEventListener("click", () => {
  if (!isPlaying) return void play();
  stop();
  say(result);
});

scrub.addEventListener("input", () => {
  nowMs = timesMs[scrub.valueAsNumber];
  stop();
});

addEventListener("offline", () => isPlaying && fail(scrub.dataset.offline));

addEventListener("click", (event) => {
  const { id, dataset } = /** @type {HTMLElement} */ (event.target);
  const isOurs = dataset.move || id === "odds";
  if (!isOurs || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (id === "odds") return jump(scrub.valueAsNumber, !wantsOdds);
  // The links lag behind quick clicks, so count from the slider.
  const step = { previous: -1, next: 1 }[id];
  jump(step ? scrub.valueAsNumber + step : Number(dataset.move));
  // On a phone, the review lies below the board.
  if (!id) board.closest(".frame")?.scrollIntoView({ block: "nearest" });
});

addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const target = /** @type {Element} */ (event.target);
  const isTaken = target.matches("input:not(#zoom), select") || cellAt(target);
  if (!step || isTaken || event.altKey || event.metaKey) return;
  event.preventDefault();
  jump(scrub.valueAsNumber + step);
});
