// A race's pages go on polling while the browser loads the next page. Each reply
// that redirects would begin that load again: on a slow link, for ever.

/** After this, a load is taken to have been stopped by hand, and may begin again. */
const PAGE_LOAD_MS = 10_000;

let leftAt = -Infinity;

addEventListener("beforeunload", () => {
  leftAt = performance.now();
});

addEventListener("htmx:after:request", (event) => {
  if (!event.detail.ctx.response.headers.has("HX-Redirect")) return;
  if (performance.now() - leftAt < PAGE_LOAD_MS) event.preventDefault();
  // Safari on a phone sends no `beforeunload`.
  else leftAt = performance.now();
}, true);
