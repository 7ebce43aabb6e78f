import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { variantView } from "../variants/variant-views.ts";
import { commandAttributes, type PartProps } from "./screen.ts";

/** Lies over the board while the game is paused, or is between two boards. */
export function BoardOverlay({ screen, swap }: PartProps): Html {
  const { w, view: { status } } = screen;
  const { Between } = variantView(screen.view.options);
  const isShown = status === "paused" || status === "between";
  return (
    <div id="veil" hidden={!isShown} hx-swap-oob={swap}>
      {status === "paused" && (
        <button class="primary" {...commandAttributes(screen, "resume")}>
          <Icon name="resume" />
          {w.game.verbs.resume}
        </button>
      )}
      {status === "between" && Between && <Between screen={screen} />}
    </div>
  );
}
