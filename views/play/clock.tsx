import type { View } from "../../engine/rules/view.ts";
import type { Html } from "../parts/html.ts";
import { countsDown } from "../variants/variant-views.ts";
import type { PartProps } from "./screen.ts";

/** A tab that is left open stops asking for the time after this long. */
const POLL_WHILE_IDLE_MS = 120_000;

/** The reading at which the clock will stand still unless somebody moves, if it ever does. */
function stopsAtMs({ options, elapsedMs, idleMs }: View): number | undefined {
  const { clockStopsAfterMs } = options.variant;
  return clockStopsAfterMs &&
    elapsedMs + Math.max(0, clockStopsAfterMs - idleMs);
}

export function Clock({ screen, swap }: PartProps): Html {
  const { w, id, view, playable, match } = screen;
  const { limitMs } = view.options;
  // A reward that is picked in another window starts the clock.
  const runs = playable && ["playing", "between"].includes(view.status);
  const isInUse = (limitMs !== undefined && view.status === "playing") ||
    screen.awake ||
    view.idleMs < POLL_WHILE_IDLE_MS;
  const polls = (runs && isInUse) || (playable && match?.isLive);
  const leftMs = countsDown(view) ? (limitMs ?? 0) - view.elapsedMs : undefined;
  return (
    <span
      id="clock"
      role="timer"
      data-value={leftMs ?? view.elapsedMs}
      data-stops-at={stopsAtMs(view)}
      hx-get={polls ? `/games/${id}/clock` : undefined}
      hx-trigger={polls ? "every 1s" : undefined}
      hx-swap-oob={swap}
    >
      <b>
        {leftMs === undefined
          ? Math.floor(view.elapsedMs / 1000)
          : Math.ceil(leftMs / 1000)}
      </b>
      {view.status === "won" && (
        <small>{w.format.fixed(view.elapsedMs / 1000, 3).slice(-4)}</small>
      )}
      {w.game.clockUnit(
        // After a win, the thousandths need the limit's room.
        leftMs === undefined && limitMs && view.status !== "won"
          ? limitMs / 1000
          : undefined,
      )}
    </span>
  );
}
