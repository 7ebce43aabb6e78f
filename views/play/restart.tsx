// The ways from a game to a new one.
import type { Child } from "hono/jsx";
import type { Options } from "../../engine/rules/game.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { dealOf } from "../../engine/rules/source.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import { kindView } from "../matches/kinds.ts";
import type { Html } from "../parts/html.ts";
import { NewGameForm } from "../parts/new-game-form.tsx";
import { usualOptions } from "../parts/settings.ts";
import type { GameScreen, PartProps } from "./screen.ts";
import { sourceView } from "./source-views.ts";

/** The game that the face deals: one like this, or else the player's usual. */
function nextOptions({ settings, view: { options } }: GameScreen): Options {
  const isLevel = options.source.kind === "dealt" ||
    options.source.kind === "retried";
  return options.variant.scored || (isLevel && !settings.level_is_new)
    ? options
    : usualOptions(settings);
}

/** A form that leaves this game for a new one, which the script does in place. */
export function RestartForm({ screen, options, children }: {
  screen: GameScreen;
  options?: Options;
  children?: Child;
}): Html {
  // One slip must not cost a match, so its face leads only to the match's page.
  if (screen.match) {
    return (
      <form role="none" action={kindView(screen.match).path(screen.match)}>
        {children}
      </form>
    );
  }
  const { NextForm } = sourceView(screen.view.options);
  if (NextForm) return <NextForm screen={screen}>{children}</NextForm>;
  return (
    <NewGameForm
      options={options ?? nextOptions(screen)}
      settings={options ? undefined : screen.settings}
      leaves={screen.id}
      shownGrid={screen.view.options.grid}
    >
      {children}
    </NewGameForm>
  );
}

export function LevelTabs({ screen, swap }: PartProps): Html {
  const { w, settings, view: { options } } = screen;
  const next = nextOptions(screen);
  const choices = {
    chain: settings.chain,
    deal: dealOf(next),
    grid: next.grid,
  };
  return (
    <div id="levels" role="group" aria-label={w.game.levels} hx-swap-oob={swap}>
      {[...LEVEL_NAMES, "custom" as const].map((level) => (
        <NewGameForm
          options={classicOptions(
            level === "custom" ? settings : level,
            choices,
          )}
          settings={settings}
          isLevelPicked
          leaves={screen.id}
          shownGrid={options.grid}
        >
          <button
            type="submit"
            aria-current={options.source.kind === "dealt" &&
                options.level === level
              ? "true"
              : undefined}
          >
            {w.levels[level]}
          </button>
        </NewGameForm>
      ))}
    </div>
  );
}
