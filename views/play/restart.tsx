// The ways from a game to a new one.
import type { Child } from "hono/jsx";
import { gridOf } from "../../engine/board/grid.ts";
import type { Options } from "../../engine/rules/game.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { dealOf } from "../../engine/rules/source.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import { kindView } from "../matches/kinds.ts";
import type { Html } from "../parts/html.ts";
import { NewGameForm } from "../parts/new-game-form.tsx";
import { usualOptions } from "../parts/settings.ts";
import type { GameScreen, PartProps } from "./screen.ts";
import { placeOfGame, sourceView } from "./source-views.ts";

/** The game that the face deals: one like this, or else the player's usual. */
function nextOptions({ settings, view: { options } }: GameScreen): Options {
  const isLevel = options.source.kind === "dealt" ||
    options.source.kind === "retried";
  return options.variant.scored || (isLevel && !settings.level_is_new)
    ? options
    : usualOptions(settings);
}

/** Whether a new game can start on this page, whose style sheets and tabs stay as they are. */
function fitsPage(screen: GameScreen, next: Options): boolean {
  return placeOfGame(screen) === "play" &&
    gridOf(screen.view.options) === gridOf(next);
}

/** A form that leaves this game for a new one. */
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
  const next = options ?? nextOptions(screen);
  return (
    <NewGameForm
      options={next}
      settings={options ? undefined : screen.settings}
      leaves={screen.id}
      isInPlace={fitsPage(screen, next)}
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
          isInPlace={fitsPage(screen, next)}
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
