import type { Html } from "../parts/html.ts";
import type { Swap } from "../play/screen.ts";
import type { Words } from "../words/en.ts";

/** The modules that keep a page without a playable board up to date. */
export const LIVE_SCRIPTS = ["leaving", "live-page", "htmx"];

/** A stream may be alive and yet miss a change, so the poll never rests for longer. */
export const MAX_REST_MS = 10_000;

type LiveProps = {
  /** The addresses of the page's poll and its stream. Without them it has no more to hear. */
  from?: { readonly poll: string; readonly events: string };
  /** How long the poll may rest while the stream is heard. */
  restMs: number;
  /** The version of the board that the page shows, if it has one. */
  seen?: number;
  swap?: Swap;
};

/** What live-page.js goes by. Every update brings it anew. */
export function Live({ from, restMs, seen, swap }: LiveProps): Html {
  return (
    <div
      id="live"
      hidden
      hx-get={from?.poll}
      hx-trigger={from && "every 1s"}
      hx-swap="none"
      data-events={from?.events}
      data-rest-ms={restMs}
      data-seen={seen}
      hx-swap-oob={swap}
    >
    </div>
  );
}

/** lost.js fills it while the server does not answer. */
export function LostNotice({ w }: { w: Words }): Html {
  return <p id="lost" role="status" data-text={w.match.lost}></p>;
}
