// A race's end changes its games' end panels, though not the games: the replay
// opens to whoever gave up, and nobody is left to watch.

import { byId } from "./board.js";
import { gamePath } from "./form.js";
import { showParts } from "./parts.js";
import { request } from "./request.js";

const TIMEOUT_MS = 10_000;

let isAsking = false;

addEventListener("game:updated", async () => {
  const isStale = byId("racers").dataset.phase === "ended" &&
    byId("ending").querySelector("[data-phase=running]");
  if (!isStale || isAsking) return;
  isAsking = true;
  // No version is this one, so the answer has every part of the page.
  const reply = await request(
    "GET",
    gamePath + "/clock",
    { seen: "-1" },
    TIMEOUT_MS,
  ).outcome;
  isAsking = false;
  if (typeof reply === "string") return;
  const parts = new DOMParser().parseFromString(reply.html, "text/html");
  showParts(parts.getElementById("ending")?.outerHTML ?? "");
});
