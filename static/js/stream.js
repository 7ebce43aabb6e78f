// Listens to the server's events while the tab is in view. A stream is only an
// extra: its page polls whenever the stream has not been heard from.

/** The server says that it is there every two seconds. */
export const SILENCE_MS = 3000;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;

/**
 * @param {() => string | undefined} address It is asked again for each connection and event. Without one, the stream ends.
 * @param {(event: MessageEvent<string>) => void} onEvent Gets `update`, `poll` and `alive`.
 */
export function listen(address, onEvent) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let retryMs = FIRST_RETRY_MS;

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  // EventSource would retry by itself, but with the old address, and not after an error status.
  function retry() {
    close();
    timer = setTimeout(open, retryMs);
    retryMs = Math.min(2 * retryMs, MAX_RETRY_MS);
  }

  function expectEvent() {
    clearTimeout(timer);
    timer = setTimeout(retry, 2 * SILENCE_MS);
  }

  function open() {
    close();
    const url = address();
    if (document.hidden || !url) return;
    source = new EventSource(url);
    source.onerror = retry;
    expectEvent();
    for (const type of ["update", "poll", "alive"]) {
      source.addEventListener(type, (event) => {
        if (type === "alive") retryMs = FIRST_RETRY_MS;
        expectEvent();
        onEvent(event);
        if (!address()) close();
      });
    }
  }

  addEventListener("visibilitychange", open);
  addEventListener("pagehide", close);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();
}
