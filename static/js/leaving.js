// A race's pages poll on while the browser leaves them. An answer that leads
// away would cut that journey short and begin another: on a slow link, for ever.

/** A journey that was stopped by hand is begun again after this. */
const JOURNEY_MS = 10_000;

let leftAt = -Infinity;

addEventListener("beforeunload", () => {
  leftAt = performance.now();
});

addEventListener("htmx:after:request", (event) => {
  if (!event.detail.ctx.response.headers.has("HX-Redirect")) return;
  if (performance.now() - leftAt < JOURNEY_MS) event.preventDefault();
  // Safari on a phone sends no `beforeunload`.
  else leftAt = performance.now();
});
