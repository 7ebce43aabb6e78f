// The game page's entry. It follows what changes the page: a reply, a restart,
// a reload.

import {
  adoptCells,
  board,
  bringIntoView,
  byId,
  cellAt,
  changedSince,
  current,
  isOver,
  names,
  page,
  paint,
} from "./board.js";
import { correct } from "./clock.js";
import { focusWasMoved } from "./double-press.js";
import "./echo.js";
import { isSure } from "./moves.js";
import { repaint } from "./pointer.js";
import { next, path, replacedAt, send, tool, waiting } from "./queue.js";
import "./settings.js";
import { hush, tell } from "./speech.js";
// @ts-types="./htmx.d.ts"
import "./htmx.js";

/** A reload may pick its address this long before the new page's time begins. */
const RELOAD_START_MS = 1000;

let byKeys = false;

addEventListener("keydown", () => byKeys = true, true);
addEventListener("pointerdown", () => byKeys = false, true);

addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  ctx.focused = document.activeElement;
  paint([]);
  // A short reply changes too few cells to be worth counting.
  ctx.before = ctx.text.length > 2500 ? names() : [];
});

addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const { focused, before, response: { status, headers } } = ctx;
  const news = byId("news").textContent;
  if (headers.has("Game-Status")) {
    board.dataset.status = String(headers.get("Game-Status"));
  }
  if (ctx.title) document.title = ctx.title;
  if (status === 200) correct(ctx.sentAt);
  if (news) {
    byId("news").textContent = "";
    tell(news, changedSince(before));
    byId("said").toggleAttribute(
      "data-routine",
      !byKeys && headers.has("Game-Routine"),
    );
  }
  repaint();
  for (const id of headers.get("Game-Cues")?.split(" ") ?? []) {
    const { dataset } = byId(id);
    dataset.cue = "";
    setTimeout(() => delete dataset.cue, 600);
  }
  if (!cellAt(focused)) {
    if (!focused?.getClientRects()[0]) {
      current.focus({ preventScroll: true });
      focusWasMoved();
    }
    if (news) bringIntoView(board.querySelector("[data-hint]"));
  }
  if (isOver()) import("./ending.js");
});

/** @type {(column: number) => string} */
const letters = (column) =>
  (column > 25 ? letters(column / 26 - 1 | 0) : "") +
  String.fromCharCode(65 + column % 26);

/** @type {(length: number, draw: (i: number) => string) => string} */
const times = (length, draw) =>
  Array.from({ length }, (_, i) => draw(i)).join("");

/** @param {Shape} shape */
function blank([width, height, mines, fit]) {
  board.rows[0].innerHTML = "<td>" + times(width, (x) => "<td>" + letters(x));
  board.tBodies[0].innerHTML = times(
    height,
    (y) =>
      `<tr><td aria-hidden=true>${y + 1}` + times(width, (x) => {
        const id = letters(x) + (y + 1);
        const label = id + page.comma + page.marks.hidden;
        return `<td><button id=${id} type=submit name=cell value=${id} data-state=hidden aria-label="${label}" hx-post="${path}/moves">#</button>`;
      }),
  );
  board.dataset.status = "ready";
  Object.assign(byId("game").dataset, { columns: width, rows: height, fit });
  htmx.process(board);
  adoptCells(current.id);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("ending").hidden = byId("veil").hidden = true;
  byId("face").dataset.mood = "calm";
  tool.value = "open";
  byId("mines-left").textContent = byId("mines-left").dataset.value = String(
    mines,
  );
  byId("clock").dataset.value = "0";
  correct(0);
  hush("");
  current.focus({ preventScroll: true });
}

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.shape) return;
  event.preventDefault();
  if (!isSure(event.submitter ?? form)) return;
  // Until a level's tab is answered, the face names the level before.
  const {
    fields = Object.fromEntries(new FormData(form)),
    shape = JSON.parse(form.dataset.shape),
  } = !form.closest("#levels") && waiting.findLast((input) => input.fields) ||
    {};
  blank(shape);
  send({ fields, shape });
});

addEventListener("beforeunload", (event) => {
  if (waiting[byId("offline").hidden ? 1 : 0] && !isOver()) {
    event.preventDefault();
  }
});

addEventListener("pagehide", () => {
  sessionStorage.lastPage = JSON.stringify({ path, replacedAt });
  if (waiting[0]) sessionStorage[path] = JSON.stringify(waiting);
});

addEventListener("pageshow", ({ persisted }) => {
  delete sessionStorage[path];
  // With nothing to send, this would only outdate the poll that catches up.
  if (persisted && waiting[0]) next();
});

/** The new game's path, if a restart was answered while this one was reloading. */
function restartedPath() {
  const last = JSON.parse(sessionStorage.lastPage ?? "{}");
  const [visit] = performance.getEntriesByType("navigation");
  const reloadedAt = Date.now() - performance.now() - RELOAD_START_MS;
  const wasOvertaken = visit?.toJSON().type === "reload" &&
    last.path !== path && last.replacedAt?.[path] > reloadedAt;
  return wasOvertaken ? last.path : undefined;
}

const restarted = restartedPath();
if (restarted) {
  document.body.hidden = true;
  location.replace(restarted);
}
const unsent = sessionStorage[path] ?? "[]";
for (const input of JSON.parse(unsent)) {
  if (input.shape) blank(input.shape);
  waiting.push(input);
}
next();
if (isOver()) import("./ending.js");
