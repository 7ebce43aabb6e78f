// Shows what the server pushes to a game in a match.

import { byId, isOver } from "./board.js";
import { refresh, skipPollsFor } from "./connection.js";
import { gamePath, seen } from "./form.js";
import { showParts } from "./parts.js";
import { notify } from "./speech.js";
import { listen, SILENCE_MS } from "./stream.js";
import { showUpdate } from "./updates.js";

/** A stream may be alive and yet miss a change, so the poll never rests for longer. */
const MAX_REST_MS = 10_000;

/** The others play on, so a page that hears nothing for this long says so. */
const LOST_MS = 8000;

let polledAt = performance.now();
let lostTimer = 0;

/** The next poll that is answered takes the notice away. */
function expectToHear() {
  clearTimeout(lostTimer);
  const polls = byId("clock").hasAttribute("hx-get") && !document.hidden;
  if (polls) lostTimer = setTimeout(notify, LOST_MS, "offline");
}

addEventListener("visibilitychange", expectToHear);
expectToHear();

addEventListener("game:updated", ({ detail: { isPushed, html } }) => {
  // A redirect that leaving.js has held back brings nothing.
  if (!isPushed && html) polledAt = performance.now();
  expectToHear();
});

// The end panel shows an ending that the others brought about, so its message is only spoken.
let wasOver = isOver();
addEventListener("game:updated", () => {
  if (isOver() && !wasOver) byId("said").toggleAttribute("data-routine", true);
  wasOver = isOver();
});

listen(() => `${gamePath}/events?seen=${seen.value}`, (event) => {
  const now = performance.now();
  if (event.type === "poll") {
    // If a move is on its way this does nothing, and the next poll is then not skipped.
    polledAt = -Infinity;
    refresh();
    return;
  }
  expectToHear();
  // What moves with the clock alone, such as a computer racer, comes only by the poll.
  const mayRest = now - polledAt < MAX_REST_MS - SILENCE_MS &&
    !document.querySelector("[data-ticking]");
  if (mayRest && byId("offline").hidden) skipPollsFor(SILENCE_MS);
  if (event.type !== "update") return;
  // Without a version it is not about this game, but about the others'.
  if (!event.lastEventId) return showParts(event.data);
  const [version, status] = event.lastEventId.split(" ");
  showUpdate({
    status: 200,
    headers: new Headers({ "Game-Version": version, "Game-Status": status }),
    html: event.data,
    redirect: null,
    sentAt: 0,
    basedOn: "",
    isPushed: true,
  });
});
