// Shows what the server pushes to a game in a match.

import { refresh, skipPollsFor } from "./connection.js";
import { gamePath, seen } from "./form.js";
import { listen, SILENCE_MS } from "./stream.js";
import { showUpdate } from "./updates.js";

/** A stream may be alive and yet miss a change, so the poll never rests for longer. */
const MAX_REST_MS = 10_000;

let polledAt = performance.now();

addEventListener("game:updated", ({ detail: { isPushed } }) => {
  if (!isPushed) polledAt = performance.now();
});

listen(() => `${gamePath}/events?seen=${seen.value}`, (event) => {
  const now = performance.now();
  if (event.type === "poll") {
    // If a move is on its way this does nothing, and the next poll is then not skipped.
    polledAt = -Infinity;
    refresh();
    return;
  }
  if (now - polledAt < MAX_REST_MS - SILENCE_MS) skipPollsFor(SILENCE_MS);
  if (event.type !== "update") return;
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
