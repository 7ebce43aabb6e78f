// In a duel: aims the bomb on a touch screen, and says in the tab's title whose move it is.

import { byId, cellAt, isOver } from "./board.js";
import { gamePath, seen, tool } from "./form.js";
import { request } from "./request.js";
import { say } from "./speech.js";
import { showUpdate } from "./updates.js";

/** A hidden tab has no stream and no poll, so it looks this often for a friend's move. */
const LOOK_EVERY_MS = 30_000;
const MAX_LOOKS = 120;

const words =
  /** @type {HTMLElement} */ (document.querySelector(".duel")).dataset;
const heading = byId("title").textContent ?? "";
const siteTitle = document.title.slice(document.title.lastIndexOf(heading));

/** @type {Cell | undefined} */
let aimed;
let isTouch = false;
let looks = 0;

function stopAiming() {
  delete aimed?.dataset.aimed;
  aimed = undefined;
}

addEventListener(
  "pointerdown",
  ({ pointerType }) => isTouch = pointerType !== "mouse",
  true,
);

// A finger has no hover to show the block, so its first tap only aims.
addEventListener("click", (event) => {
  const cell = cellAt(event.target);
  const wasAimed = cell === aimed;
  stopAiming();
  if (!cell || wasAimed || !isTouch || !event.detail || tool.value !== "bomb") {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  aimed = cell;
  cell.dataset.aimed = "";
  say(words.aimWords?.replace("{cell}", cell.id) ?? "");
}, true);

const turn = () => byId("turn").dataset.value;

addEventListener("game:updated", () => {
  document.title = turn() === "you"
    ? `${words.titleWords} ${siteTitle}`
    : siteTitle;
});

setInterval(async () => {
  looks = document.hidden ? looks + 1 : 0;
  if (looks === 0 || looks > MAX_LOOKS || turn() !== "them" || isOver()) return;
  const basedOn = seen.value;
  const reply = await request(
    "GET",
    gamePath + "/clock",
    { seen: basedOn },
    LOOK_EVERY_MS,
  ).outcome;
  if (typeof reply !== "string" && reply.status === 200) {
    showUpdate({ ...reply, basedOn });
  }
}, LOOK_EVERY_MS);
