// Connects the queue to the page: turns its posts into requests and their replies
// into updates, and polls while it is idle.

import { board, byId, page, showPending } from "./board.js";
import { commandBox, gamePath, seen, switchGame } from "./form.js";
import { MIN_TIMEOUT_MS, Queue } from "./queue.js";
import { request } from "./request.js";
import { notify } from "./speech.js";
import { showUpdate } from "./updates.js";

/** @type {Queue<Update>} */
export const queue = new Queue(String(Math.random()), {
  send: sendPost,
  show: showReply,
  notify,
});

/** No poll is needed before this, in `Date.now()`. */
let quietUntil = 0;

export const isPollDue = () => Date.now() > quietUntil;

/** @param {number} ms For so long, something else has told all that a poll would. */
export function skipPollsFor(ms) {
  quietUntil = Math.max(quietUntil, Date.now() + ms);
}

/** @type {"none" | "in flight" | "outdated"} An input outdates the poll in flight. */
let poll = "none";
let pollTimeoutMs = MIN_TIMEOUT_MS;
let awakeUntil = 0;

/** @param {Input} input */
export function send(input) {
  // What follows a reward was not meant for the board that the reward brings.
  // The server can tell by the version, and says so.
  const isBetween = board.dataset.status === "between" && !input.restart;
  if (isBetween) input.seen = seen.value;
  dispatchEvent(new CustomEvent("game:input", { detail: input }));
  if (poll === "in flight") poll = "outdated";
  queue.add(input);
  showPending(queue.inputs);
}

/**
 * @param {Post} post
 * @returns {[path: string, values: Record<string, string>]}
 */
function formOf({ batches }) {
  const { sender, count } = batches[batches.length - 1];
  const [first] = batches[0].inputs;
  if (first.score) return [gamePath + "/score", first.score];
  const commands = batches.map(({ inputs }) =>
    inputs.flatMap((input) => input.command ?? []).join(";")
  );
  const moves = {
    key: `${sender}-${count}`,
    command: commands[commands.length - 1],
    earlier: JSON.stringify(commands.slice(0, -1)),
    seen: first.seen ?? seen.value,
    ...first.saw && { saw: first.saw },
  };
  if (!first.restart) return [gamePath + "/moves", moves];
  const leaves = gamePath.split("/")[2];
  return ["/games", { ...first.restart.fields, ...moves, leaves, ask: "" }];
}

/** @param {number} status */
const meansTryAgain = (status) =>
  status === 408 || status === 429 || status >= 500;

/** @param {Post} post */
function sendPost(post) {
  const basedOn = seen.value;
  const { abort, outcome } = request("POST", ...formOf(post));
  outcome.then((reply) => {
    if (typeof reply === "string") queue.failed(post, "offline");
    else if (meansTryAgain(reply.status)) queue.failed(post, "slow");
    else if (reply.status === 204) queue.overtaken(post, { ...reply, basedOn });
    else queue.answered(post, { ...reply, basedOn });
  });
  return abort;
}

/**
 * @param {Update} reply
 * @param {Answered} answered
 */
function showReply(reply, { inputs: [first], heard }) {
  skipPollsFor(page.quietMs);
  const newGame = reply.headers.get("HX-Replace-Url");
  const isFirstOfGame = newGame !== null && newGame !== gamePath;
  if (newGame) switchGame(newGame);
  else if (first.restart) return leaveBlankBoard(reply.redirect);
  if (first.isTyped && reply.status >= 400) offerForMending(first.command);
  // The board has been blanked for the next game, and this reply is not about that.
  if (queue.inputs.some((input) => input.restart)) return;
  if (reply.redirect) return location.assign(reply.redirect);
  // Versions of two games cannot be compared.
  const basedOn = isFirstOfGame ? seen.value : reply.basedOn;
  showUpdate({ ...reply, basedOn, heard });
}

/**
 * The blank board is not the new game, so nothing more may be played on it.
 * @param {string | null} redirect The page of the game that was made instead, if any.
 */
function leaveBlankBoard(redirect) {
  queue.close();
  document.body.inert = true;
  if (redirect) location.replace(redirect);
  // The plain form's page says why there is no game.
  else byId("face").closest("form")?.submit();
}

/** Puts refused text back in the box, selected, unless more has been typed. */
function offerForMending(text = "") {
  if (commandBox.value) return;
  commandBox.value = text;
  commandBox.setSelectionRange(0, text.length);
}

/** @param {number} [awakeForMs] How long to go on polling although nobody moves. */
export async function refresh(awakeForMs) {
  if (awakeForMs) awakeUntil = Date.now() + awakeForMs;
  if (poll !== "none" || queue.state !== "idle" || document.hidden) return;
  const basedOn = seen.value;
  const values = { seen: basedOn, awake: Date.now() < awakeUntil ? "on" : "" };
  poll = "in flight";
  const reply = await request("GET", gamePath + "/clock", values, pollTimeoutMs)
    .outcome;
  const isOutdated = poll !== "in flight";
  poll = "none";
  if (isOutdated) return;
  if (reply === "aborted") pollTimeoutMs *= 2;
  else if (reply === "offline") notify("offline");
  else if (reply.status <= 404) {
    // A 404 is shown, as the game is gone. Higher statuses wait for the next poll.
    const tookMs = performance.now() - reply.sentAt;
    pollTimeoutMs = Math.max(MIN_TIMEOUT_MS, 2 * tookMs);
    notify("");
    if (reply.redirect) location.assign(reply.redirect);
    else showUpdate({ ...reply, basedOn });
  }
}
