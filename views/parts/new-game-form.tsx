import type { Child } from "hono/jsx";
import { gridOf } from "../../engine/board/grid.ts";
import type { Options } from "../../engine/rules/game.ts";
import { difficultyOf, plainDealOf } from "../../engine/rules/source.ts";
import { classic } from "../../engine/variants/classic.ts";
import { dealValues } from "./classic-choices.tsx";
import { Hidden } from "./fields.tsx";
import { fitOf } from "./fit.ts";
import type { Html } from "./html.ts";
import type { Settings } from "./settings.ts";

/**
 * A form that deals a new game like another. Its children submit it. Like all
 * forms of the game screen it has no role, or each Tab would say "leaving form".
 */
export function NewGameForm(
  { options, settings, isLevelPicked, leaves, isInPlace, children }: {
    options: Options;
    /** Given if a level that is later saved in the settings should replace `options`. */
    settings?: Settings;
    /** The button names its level, so later settings replace all but the level. */
    isLevelPicked?: boolean;
    /** The id of the game that is left for the new one. */
    leaves?: string;
    /** The script may start it on the same page, without a load. */
    isInPlace?: boolean;
    children?: Child;
  },
): Html {
  const { variant, level, width, height, mines, chain, name } = options;
  const mode = variant.name;
  const values = variant.scored
    ? { mode, name, limit: options.limitMs === undefined && "none" }
    : {
      mode: mode !== classic.name && mode,
      level,
      ...level === "custom" && { width, height, mines },
      chain,
      ...dealValues(plainDealOf(options), gridOf(options)),
      difficulty: difficultyOf(options),
      level_saves: settings && String(settings.level_saves),
      level_picked: isLevelPicked,
    };
  return (
    <form
      role="none"
      method="post"
      action="/games"
      data-shape={isInPlace
        ? JSON.stringify([width, height, mines, fitOf(options)])
        : undefined}
    >
      <Hidden values={{ ...values, leaves }} />
      {children}
    </form>
  );
}
