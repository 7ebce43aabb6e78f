// The one way to the server. tests/browser/htmx.test.ts pins what it assumes of htmx.

/**
 * Sends a request through htmx, and leaves the reply to the caller.
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {Record<string, string>} values
 * @param {number} [timeoutMs] None by default.
 * @returns {{ abort: () => void, outcome: Promise<Reply | "offline" | "aborted"> }}
 */
export function request(method, path, values, timeoutMs = 0) {
  const sentAt = performance.now();
  /** @type {HtmxContext["request"]} */
  let sent;
  /** @type {Reply | undefined} */
  let reply;
  // htmx holds a request behind its source's last, so each gets a new source.
  const source = document.head.appendChild(document.createElement("template"));
  source.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    sent = Object.assign(ctx.request, { timeout: timeoutMs });
  });
  source.addEventListener("htmx:after:request", (event) => {
    const { response: { status, headers }, text: html } = event.detail.ctx;
    // leaving.js cancels a redirect that must not be followed.
    const redirect = event.defaultPrevented ? null : headers.get("HX-Redirect");
    reply = { status, headers, html, redirect, sentAt };
    event.preventDefault();
  });
  const outcome = htmx.ajax(method, path, { source, values }).then(() => {
    source.remove();
    return reply ?? (sent.signal.aborted ? "aborted" : "offline");
  });
  return { abort: () => sent.abort(), outcome };
}
