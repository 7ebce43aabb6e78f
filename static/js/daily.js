// The daily page: the countdown to the next board, and the player's own date.

import "./share.js";

document.documentElement.className = "scripted";

const countdown = document.getElementById("countdown");
const endsAt = Date.now() + Number(countdown?.dataset.value);

if (countdown) {
  setInterval(() => {
    const seconds = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
    const withinHour = new Date(seconds * 1000).toISOString().slice(13, 19);
    countdown.textContent = Math.floor(seconds / 3600) + withinHour;
  }, 250);
}

// A first visit is drawn for UTC. By now time-zone.js has told the server better.
addEventListener("DOMContentLoaded", () => {
  const isDrawnForUtc = !document.getElementById("daily")?.dataset.zone;
  if (!isDrawnForUtc || new Date().getTimezoneOffset() === 0) return;
  // Only once, since the server may not know this zone.
  if (!navigator.cookieEnabled || sessionStorage.hasToldZone) return;
  sessionStorage.hasToldZone = "yes";
  location.reload();
});
