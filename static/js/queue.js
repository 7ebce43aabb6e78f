// The one queue: a post at a time, with all that came meanwhile in the next,
// and a poll only when nothing waits.

import { board, byId, cells, paint } from "./board.js";
import { notify } from "./speech.js";

const MAX_MOVES = 200;
const PATIENCE_MS = 3000;

/** @type {Input[]} Those in flight come first. */
export const waiting = [];

/** @type {HTMLInputElement} */
export const seen = byId("seen");
/** @type {HTMLInputElement} */
export const box = byId("command");
/** @type {HTMLFormElement} */
export const play = byId("play");
// Read once: each look at a form of 10,000 buttons is slow.
/** @type {RadioNodeList} */
export const tool = play.tool;
export let path = new URL(play.action).pathname.replace("/moves", "");

/** @type {Record<string, number>} When a restart replaced each earlier path. */
export const replacedAt = {};

const sender = Math.random();

/** Rises with each post and each answer. An older turn's reply is dropped. */
let turn = 0;
/** @type {HtmxContext[]} The copies of the present post. */
let copies = [];
/** @type {HtmxContext | undefined} */
let poll;
/** @type {HtmxContext | undefined} A request that htmx is about to send. */
let lent;
let patienceMs = PATIENCE_MS;
let pauseMs = 0;
let timer = 0;
let awakeUntil = 0;
export let movedAt = 0;

/** @param {Input} input */
export function send(input) {
  if (document.body.inert) return;
  // A new game awaits no answer: it goes again with its first move.
  const isFree = !waiting[0] || (waiting[0].fields && !waiting[1]);
  if (input.fields && waiting.at(-1)?.fields) waiting.pop();
  // What waits behind a reward was not meant for the board that it brings. The
  // server can tell by the version, and says so.
  if (board.dataset.status === "between") input.seen = seen.value;
  waiting.push(input);
  if (isFree) {
    delete waiting[0].size;
    next();
  }
  paint(waiting);
}

/**
 * A typo must sink no clicks, and a post has only one version.
 * @param {Input} input
 */
const travelsAlone = (input) => input.typed || input.seen;

export function next() {
  turn++;
  const [first] = waiting;
  if (!first) return;
  const end = waiting.findIndex((input, i) =>
    i === MAX_MOVES ||
    i && (input.fields || travelsAlone(input) || travelsAlone(first))
  );
  first.size ??= end < 0 ? waiting.length : end;
  first.key ??= `${sender}-${turn}`;
  pauseMs = 50;
  post();
}

function post() {
  const [{ fields, score, key = "", size, seen: version = seen.value }] =
    waiting;
  const commands = waiting.slice(0, size).flatMap((each) => each.command ?? []);
  const values = { command: commands.join(";"), key, seen: version };
  const leaves = path.split("/")[2];
  if (fields) request("/games", { ...fields, ...values, leaves, ask: "" });
  else request(path + (score ? "/score" : "/moves"), { ...score, ...values });
  // Slow is not lost: a second copy joins the first, and either may answer.
  clearTimeout(timer);
  timer = setTimeout(() => {
    notify("slow");
    patienceMs *= 2;
    post();
  }, patienceMs);
}

/** @param {number} [forMs] How long to poll on although nobody moves. */
export function refresh(forMs) {
  if (forMs) awakeUntil = Date.now() + forMs;
  if (poll || waiting[0] || document.hidden) return;
  const awake = Date.now() < awakeUntil ? "on" : "";
  request(path + "/clock", { seen: seen.value, awake });
}

/**
 * Lets an element's own request carry what `act` sends, if that can go now.
 * @param {HtmxEvent} event
 * @param {() => void} act
 */
export function lend(event, act) {
  lent = event.detail.ctx;
  act();
  if (lent) event.preventDefault();
  lent = undefined;
}

/**
 * @param {string} action
 * @param {Record<string, string>} values Those of a post have a key.
 */
function request(action, values) {
  /** @param {HtmxContext} ctx */
  function prepare(ctx) {
    const body = new URLSearchParams(values);
    const timeout = values.key ? 0 : patienceMs;
    Object.assign(ctx.request, { action, body, timeout });
    Object.assign(ctx, {
      turn,
      sentAt: performance.now(),
      target: board,
      swap: "none",
      // The words wait there for `tell`: written twice, they are spoken twice.
      selectOOB: "#said:textContent:#news",
    });
    if (values.key) copies.push(ctx);
    else poll = ctx;
    lent = undefined;
  }
  if (lent) return prepare(lent);
  // htmx holds a request behind its source's last, so each gets a new source.
  const source = document.head.appendChild(document.createElement("template"));
  source.addEventListener("htmx:config:request", (event) => {
    event.stopPropagation();
    prepare(event.detail.ctx);
  });
  htmx.ajax(values.key ? "POST" : "GET", action, { source })
    .then(() => source.remove());
}

export function showAddress() {
  const query = tool.value === "flag" ? "?tool=flag" : "";
  history.replaceState(null, "", path + query);
}

addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const { status, headers } = ctx.response;
  const isFinal = ctx === poll
    ? status < 405
    : status < 500 && status !== 429 && status !== 408;
  ctx.answered = isFinal && ctx.turn === turn;
  if (!ctx.answered) return event.preventDefault();
  patienceMs = Math.max(PATIENCE_MS, 2 * (performance.now() - ctx.sentAt));
  notify("");
  if (ctx === poll) return;

  turn++;
  movedAt = Date.now();
  clearTimeout(timer);
  for (const copy of copies) copy.request.abort();
  copies = [];
  const [{ fields, typed, command = "" }] = waiting.splice(0, waiting[0].size);
  const address = headers.get("HX-Replace-Url");
  if (address) {
    replacedAt[path] = Date.now();
    play.action = (path = address) + "/moves";
    for (const cell of cells) cell.setAttribute("hx-post", path + "/moves");
    showAddress();
  } else if (fields && headers.has("HX-Redirect")) {
    // The new game is not the blank board that is shown, so nothing may be
    // played until its own page is here.
    waiting.length = 0;
    document.body.inert = true;
    event.preventDefault();
    return location.replace(String(headers.get("HX-Redirect")));
  } else if (fields) {
    // There is no new game. The plain form's page says why.
    waiting.length = 0;
    byId("face").closest("form")?.submit();
  }
  if (typed && status > 200 && !box.value) {
    box.value = command;
    box.setSelectionRange(0, command.length);
  }
  if (waiting.some((input) => input.fields)) event.preventDefault();
});

addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const isPoll = ctx === poll;
  if (isPoll) poll = undefined;
  if (ctx.answered && !isPoll) next();
  if (ctx.answered || ctx.turn !== turn) return;
  if (ctx.request.signal.aborted) patienceMs *= 2;
  else if (!ctx.response) notify("offline");
  if (isPoll) return;
  if (ctx.response) notify("slow");
  clearTimeout(timer);
  timer = setTimeout(post, pauseMs = Math.min(2 * pauseMs, 2000));
});
