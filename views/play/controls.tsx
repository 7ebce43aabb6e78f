import type { Tool } from "../../engine/commands/command.ts";
import { GAME_VERBS } from "../../engine/rules/move.ts";
import { hasSolver } from "../../engine/rules/state.ts";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { keysOf } from "../parts/keys.ts";
import { variantView } from "../variants/variant-views.ts";
import { ButtonForm } from "./move-fields.tsx";
import { RestartForm } from "./restart.tsx";
import {
  commandAttributes,
  focusAttributes,
  type GameScreen,
  type PartProps,
} from "./screen.ts";
import { confirmWords } from "./speech/events.ts";

export function Tools({ screen }: PartProps): Html {
  const { w, view, tool = "open" } = screen;
  const tools: Tool[] = view.options.variant.verbs.has("detect")
    ? ["open", "flag", "detect"]
    : ["open", "flag"];
  return (
    <fieldset class="tools">
      <legend class="unseen">{w.game.tool}</legend>
      {tools.map((each) => (
        <label>
          <input
            type="radio"
            name="tool"
            value={each}
            checked={each === tool}
          />
          <Icon name={each === "detect" ? "detectors" : each} />
          <span>{w.game.tools[each]}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** The id of the button that sends a command, if one does. */
export function buttonFor(command: string): string | undefined {
  if (command === "resume") return "pause";
  return GAME_VERBS.find((id) => id === command);
}

/** The attributes of a button that throws a game away, and so asks first. */
export function confirmAttributes(
  screen: GameScreen,
  id: "end" | "start",
): Record<string, unknown> {
  return {
    "data-discards": confirmWords(screen.w, screen.view, id),
    "data-asked": screen.asked === id ? "" : undefined,
  };
}

function VerbButton({ screen, verb }: {
  screen: GameScreen;
  verb: keyof GameScreen["w"]["game"]["verbs"];
}): Html {
  const { w, view } = screen;
  const id = buttonFor(verb) ?? verb;
  const key = verb === "end"
    ? ""
    : keysOf(screen.settings)[verb === "resume" ? "pause" : verb];
  const makesPractice = view.table !== undefined && verb !== "end" &&
    !view.options.variant.scored;
  const costsStreak = view.mayEarnDay && id !== "pause" && id !== "end";
  const warning = makesPractice
    ? w.game.pressAgain
    : costsStreak && w.daily.pressAgain;
  return (
    <ButtonForm screen={screen}>
      <Hidden values={{ ask: verb === "end" && screen.asked !== verb }} />
      <button
        id={id}
        {...commandAttributes(screen, verb)}
        disabled={view.result !== undefined}
        aria-describedby={warning ? "unranks" : undefined}
        data-ask={warning ? warning(key.toUpperCase()) : undefined}
        {...verb === "end" && confirmAttributes(screen, verb)}
        {...focusAttributes(screen, id)}
      >
        <Icon name={verb} />
        <span>{w.game.verbs[verb]}</span>
      </button>
    </ButtonForm>
  );
}

/** The line under the buttons: what using them costs, or that the game is practice. */
function controlsNote({ w, view }: GameScreen): string | false {
  const { scored } = view.options.variant;
  const { note } = variantView(view.options);
  if (note) return note(w);
  if (view.mayEarnDay) return w.daily.helpCosts;
  return view.table ? !scored && w.game.practiceWarning : w.game.isPractice;
}

export function Controls({ screen, swap }: PartProps): Html {
  const { w, view } = screen;
  const { scored, verbs } = view.options.variant;
  const note = controlsNote(screen);
  return (
    <section
      id="controls"
      aria-label={w.game.controls}
      hidden={view.result !== undefined && !scored}
      hx-swap-oob={swap}
    >
      {variantView(view.options).hasStartButton && (
        <RestartForm screen={screen}>
          <Hidden values={{ ask: screen.asked !== "start" }} />
          <button
            id="start"
            type="submit"
            {...confirmAttributes(screen, "start")}
            {...focusAttributes(screen, "start")}
          >
            <Icon name="restart" />
            <span>{w.form.start}</span>
          </button>
        </RestartForm>
      )}
      {verbs.has("pause") && (
        <VerbButton
          screen={screen}
          verb={view.status === "paused" ? "resume" : "pause"}
        />
      )}
      {hasSolver(view.options) &&
        (["nudge", "hint", "odds", "undo"] as const).map((verb) => (
          <VerbButton screen={screen} verb={verb} />
        ))}
      <VerbButton screen={screen} verb="end" />
      {note && <p id="unranks" class="note">{note}</p>}
    </section>
  );
}
