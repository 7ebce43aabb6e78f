import type { RaceView } from "../../../engine/matches/standings.ts";
import type { Html } from "../../parts/html.ts";
import type { Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";

/** The time until a race closes. timers.js counts it down between updates. */
export function ClosingTime(
  { w, race: { closing }, swap }: { w: Words; race: RaceView; swap?: Swap },
): Html {
  const seconds = Math.ceil((closing?.inMs ?? 0) / 1000);
  return (
    <p
      id="closing"
      role="timer"
      hidden={!closing}
      data-value={closing?.inMs}
      hx-swap-oob={swap}
    >
      {closing && (
        <>
          {w.race.closesIn}{" "}
          <b>
            {`${Math.floor(seconds / 60)}:${
              String(seconds % 60).padStart(2, "0")
            }`}
          </b>
        </>
      )}
    </p>
  );
}
