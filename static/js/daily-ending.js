// The end panel of a daily game: Share, and the club mates' results.

import { request } from "./request.js";
import "./share.js";

// A move's reply reads no club, and leaves a link to them where their results belong.
addEventListener("game:updated", async () => {
  const place = document.getElementById("club-mates-to-come");
  if (!place?.dataset.from) return;
  const reply = await request("GET", place.dataset.from, {}).outcome;
  const hasResults = typeof reply === "object" && reply.status === 200;
  if (hasResults && place.isConnected) place.outerHTML = reply.html;
});
