import { parseHTML } from "linkedom";
import { onTestFinished } from "vitest";

/** Reads a response as server-sent events. `next` passes over the heartbeats. */
export function eventsIn(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel().catch(() => {}));
  let unread = "";
  async function next() {
    while (!unread.includes("\n\n")) {
      const { value, done } = await reader.read();
      if (done) return undefined;
      unread += value;
    }
    const [text] = unread.split("\n\n", 1);
    unread = unread.slice(text.length + 2);
    const field = (name) =>
      text.split("\n").filter((line) => line.startsWith(`${name}: `))
        .map((line) => line.slice(name.length + 2)).join("\n");
    if (field("event") === "alive") return next();
    const { document } = parseHTML(`<html><body>${field("data")}`);
    return { name: field("event"), id: field("id"), document };
  }
  return {
    next,
    /** The first event that passes a test. */
    async until(isWanted) {
      for (let event; (event = await next());) {
        if (isWanted(event)) return event;
      }
    },
  };
}

/** The headers with which a test's player asks for a stream. */
export const streamHeaders = ({ cookies }) => ({
  Accept: "text/event-stream",
  Cookie: [...cookies].map((pair) => pair.join("=")).join("; "),
});

/** A player's stream from a real server, once its first event has come. */
export async function streamFrom(url, player, id, init?) {
  const events = eventsIn(
    await fetch(`${url}/games/${id}/events`, {
      headers: streamHeaders(player),
      ...init,
    }),
  );
  await events.next();
  return events;
}

/**
 * Whether an event brings a cell's new state to its page. A busy server may leave
 * the drawing to the page's poll, and then sends only a `poll`.
 */
export const brings = (cell, state) => ({ name, document }) =>
  name === "poll" ||
  document.querySelector(`#${cell}[data-state="${state}"]`) !== null;
