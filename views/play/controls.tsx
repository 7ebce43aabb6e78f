import { TOOLS } from "../../engine/commands/command.ts";
import { MatchControls } from "../matches/game-parts.tsx";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { variantView } from "../variants/variant-views.ts";
import { buttonsOf, commandOf, warningFor } from "./buttons.ts";
import { ButtonForm } from "./move-fields.tsx";
import { RestartForm } from "./restart.tsx";
import {
  type ButtonId,
  commandAttributes,
  focusAttributes,
  type GameScreen,
  type PartProps,
} from "./screen.ts";
import { sourceView } from "./source-views.ts";
import { confirmWords } from "./speech/events.ts";

export function Tools({ screen }: PartProps): Html {
  const { w, view, tool = "open" } = screen;
  const tools = TOOLS.filter((each) => view.options.variant.verbs.has(each));
  const isHidden = sourceView(view.options).hidesTools?.(view.options);
  return (
    <fieldset class="tools" hidden={isHidden}>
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

function labelOf({ w, view }: GameScreen, id: ButtonId): string {
  const { endLabel } = variantView(view.options);
  if (id === "end" && endLabel) return endLabel(w);
  const command = commandOf(view, id);
  if (command === "nudge") return w.game.help;
  if (command === "why") {
    return typeof view.hintPart === "number" ? w.proof.nextStep : w.proof.why;
  }
  return w.game.verbs[command === "odds off" ? "odds" : command];
}

function CommandButton({ screen, id }: PartProps & { id: ButtonId }): Html {
  const { w, view } = screen;
  const command = commandOf(view, id);
  const warning = warningFor(w, view, id);
  const isAsked = screen.asked === id;
  const asksFirst = id === "end" || (warning !== undefined && view.dealt);
  return (
    <ButtonForm screen={screen}>
      <Hidden values={{ ask: asksFirst && !isAsked }} />
      <button
        id={id}
        {...commandAttributes(screen, command)}
        disabled={view.result !== undefined}
        aria-pressed={id === "odds" ? String(view.showsOdds) : undefined}
        data-ask={warning}
        data-asked={isAsked ? "" : undefined}
        {...id === "end" && confirmAttributes(screen, id)}
        {...focusAttributes(screen, id)}
      >
        <Icon name={command === "resume" ? command : id} />
        <span>{labelOf(screen, id)}</span>
      </button>
    </ButtonForm>
  );
}

/** The line beside the buttons: what a mine costs, or that the game counts for nothing. */
function controlsNote({ w, view }: GameScreen): string | false {
  const { note } = variantView(view.options);
  if (note) return note(w);
  const counts = view.table !== undefined || view.mayEarnDay;
  return !counts && !sourceView(view.options).isExercise && w.game.isPractice;
}

export function Controls({ screen, swap }: PartProps): Html {
  const { w, view } = screen;
  const { scored } = view.options.variant;
  const note = controlsNote(screen);
  return (
    <section
      id="controls"
      aria-label={w.game.controls}
      hidden={view.result !== undefined && !scored}
      data-ready={view.status === "ready" && !view.dealt ? "" : undefined}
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
      {buttonsOf(view).map((id) => <CommandButton screen={screen} id={id} />)}
      <MatchControls screen={screen} />
      {note && <p id="unranks" class="note">{note}</p>}
    </section>
  );
}
