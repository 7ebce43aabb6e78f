// Loads a page again once what it says may no longer be true.

// Back and Forward can show a page from memory, however much has changed.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

const meta = document.querySelector("meta[name=expires-in-ms]");
const expiresAt = Date.now() + Number(meta?.getAttribute("content"));
const CHECK_EVERY_MS = 1000;

// One long timer would stand still while the device sleeps.
const timer = meta && setInterval(() => {
  if (Date.now() < expiresAt || document.hidden || !navigator.onLine) return;
  clearInterval(Number(timer));
  location.reload();
}, CHECK_EVERY_MS);

// Another tab may have sent a form or ended a game while this one was hidden.
const loadedAt = Date.now();
let hasInput = document.getElementById("mistake") !== null;
addEventListener("input", () => hasInput = true);
addEventListener("submit", () => localStorage.changedAt = Date.now());
addEventListener("visibilitychange", () => {
  if (document.hidden || hasInput || !navigator.onLine) return;
  if (localStorage.changedAt > loadedAt) location.reload();
});
