import type { View } from "../../engine/rules/view.ts";
import { matchWords } from "../matches/kinds.ts";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { hasPanel } from "../variants/variant-views.ts";
import { Clock } from "./clock.tsx";
import { confirmAttributes } from "./controls.tsx";
import { RestartForm } from "./restart.tsx";
import { cueAttribute, focusAttributes, type PartProps } from "./screen.ts";

/** Once a board is cleared, there is too much to lose by one slip. */
function asksBeforeLeaving({ round, status }: View): boolean {
  return (round?.number ?? 1) > 1 || status === "between";
}

/** Counter, face and clock. A variant with a panel of counts has its clock there. */
export function Header({ screen, swap }: PartProps): Html {
  const { w, view } = screen;
  return (
    <div id="header" class="header" hx-swap-oob={swap}>
      <p class="display">
        <Icon name="mine" />
        <span class="unseen">{w.game.minesLeft}</span>
        <Counter screen={screen} />
      </p>
      {screen.playable
        ? (
          <RestartForm screen={screen}>
            <Hidden
              values={{
                ask: asksBeforeLeaving(view) && screen.asked !== "start",
              }}
            />
            <Face screen={screen} />
          </RestartForm>
        )
        : <Face screen={screen} />}
      {!hasPanel(view) && (
        <p class="display time">
          <span class="unseen">{w.game.clock}</span>
          <Clock screen={screen} />
        </p>
      )}
    </div>
  );
}

export function Counter({ screen: { w, view }, swap }: PartProps): Html {
  return (
    <b id="mines-left" data-value={view.minesLeft} hx-swap-oob={swap}>
      {w.format.number(view.minesLeft)}
    </b>
  );
}

export function Face({ screen, swap }: PartProps): Html {
  const { status } = screen.view;
  const mood = status === "won" || status === "between"
    ? "cool"
    : status === "lost"
    ? "dead"
    : "calm";
  const label = screen.match
    ? matchWords(screen.w, screen.match).standings
    : screen.w.game.newGame;
  const drawing = <FaceDrawing />;
  return screen.playable
    ? (
      <button
        id="face"
        type="submit"
        data-mood={mood}
        data-cue={cueAttribute(screen, "face")}
        title={label}
        hx-swap-oob={swap}
        {...asksBeforeLeaving(screen.view) &&
          {
            ...confirmAttributes(screen, "start"),
            ...focusAttributes(screen, "start"),
          }}
      >
        {drawing}
        <span class="unseen">{label}</span>
      </button>
    )
    : <span id="face" data-mood={mood} hx-swap-oob={swap}>{drawing}</span>;
}

/** All four moods; the style sheet shows one. */
function FaceDrawing(): Html {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="14" />
      <path class="calm" d="M11.5 12v2m9-2v2M10 19.5q6 6 12 0" />
      <path
        class="tense"
        d="M11.5 11v3m9-3v3M16 18.5a2.5 3 0 1 0 .01 0"
      />
      <path class="cool" d="M4 11.5h24M11 21q6 4 11-1" />
      <path class="cool solid" d="M8 12h6q0 5-3 5t-3-5m10 0h6q0 5-3 5t-3-5" />
      <path
        class="dead"
        d="m9.5 11 4 4m0-4-4 4m9-4 4 4m0-4-4 4M11 23q5-5 10 0"
      />
    </svg>
  );
}
