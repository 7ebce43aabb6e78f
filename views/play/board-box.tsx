import type { Child } from "hono/jsx";
import { ghostOf } from "../../engine/rules/source.ts";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import type { GameScreen } from "./screen.ts";
import { sizeAttributes } from "./sizes.ts";

/** The box in which the board lies and scrolls, with the switches that zoom it in and out. */
export function BoardBox(
  { screen, children }: { screen: GameScreen; children?: Child },
): Html {
  return (
    <>
      <input id="zoom" type="checkbox" name="zoom" checked={screen.zoom} />
      <label for="zoom" title={screen.w.game.zoom}>
        <Icon name="zoom" />
        <span class="unseen">{screen.w.game.zoom}</span>
      </label>
      <input id="whole" type="checkbox" name="whole" checked={screen.whole} />
      <label for="whole" title={screen.w.game.wholeBoard}>
        <Icon name="whole" />
        <span class="unseen">{screen.w.game.wholeBoard}</span>
      </label>
      <div class="frame">
        <div class="well">{children}</div>
      </div>
    </>
  );
}

/** The attributes of the game screen that the style sheets go by. */
export function lookAttributes(
  { view, settings, playable }: GameScreen,
): Record<string, unknown> {
  return {
    ...sizeAttributes(view.options),
    "data-mode": view.options.variant.name,
    "data-ghost": playable && ghostOf(view.options) ? "" : undefined,
    "data-over": view.result && view.status,
    "data-coordinates": settings.coordinates ? undefined : "off",
    "data-scrolls":
      settings.cell_size === "large" || typeof settings.cell_size === "number"
        ? ""
        : undefined,
  };
}
