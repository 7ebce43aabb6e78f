import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { variantView } from "../variants/variant-views.ts";
import { movesPath, type PartProps } from "./screen.ts";

/** Lies over the board while the game waits: for its resuming, or for a reward. */
export function Veil({ screen, swap }: PartProps): Html {
  const { w, view: { status } } = screen;
  const { Between } = variantView(screen.view.options);
  const isUp = status === "paused" || status === "between";
  return (
    <div id="veil" hidden={!isUp} hx-swap-oob={swap}>
      {status === "paused" && (
        <button
          type="submit"
          class="primary"
          name="command"
          value="resume"
          hx-post={movesPath(screen)}
        >
          <Icon name="resume" />
          {w.game.verbs.resume}
        </button>
      )}
      {status === "between" && Between && <Between screen={screen} />}
    </div>
  );
}
