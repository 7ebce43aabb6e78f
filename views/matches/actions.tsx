// What a visitor to a match's page can do there.
import type { Child } from "hono/jsx";
import { canBeJoined, type OwnPart } from "../../engine/matches/view.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { FieldMistake, type FormState, NameField } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import type { MatchFacts } from "./kind-view.ts";
import { matchWords } from "./kinds.ts";

function ActionForm({ to, children }: { to: string; children?: Child }): Html {
  return <form class="inline" method="post" action={to}>{children}</form>;
}

export function JoinForm(
  { w, match, path, form }: MatchFacts & { w: Words; form: FormState },
): Html {
  const say = matchWords(w, match);
  if (!canBeJoined(match)) {
    return <a href={`/matches?kind=${match.kind}`}>{say.another}</a>;
  }
  return (
    <>
      <FieldMistake form={form} of={["name"]} />
      <ActionForm to={`${path}/join`}>
        <NameField
          form={form}
          label={w.form.name}
          required
          autofocus
          describedBy="state"
        />
        <button type="submit" class="primary">
          {match.start === "anytime" ? say.play : say.join}
        </button>
      </ActionForm>
      <p class="note">{say.rule}</p>
    </>
  );
}

const MAIN_BUTTON = {
  class: "primary",
  autofocus: true,
  "aria-describedby": "state",
};

export function SeatActions(
  { w, match, path, mayStart, own }: MatchFacts & { w: Words; own: OwnPart },
): Html {
  const say = matchWords(w, match);
  return (
    <div class="actions">
      {mayStart && (
        <ActionForm to={`${path}/start`}>
          {/* Without script the lobby reloads, which would undo a choice in a list. */}
          <fieldset>
            <legend>{w.race.start}</legend>
            {LEVEL_NAMES.map((level) => (
              <button
                type="submit"
                aria-label={w.race.startAt(w.levels[level])}
                name="level"
                value={level}
                {...level === match.options.level && MAIN_BUTTON}
              >
                {w.levels[level]}
              </button>
            ))}
          </fieldset>
        </ActionForm>
      )}
      {match.phase === "running" && !own.game && (
        <ActionForm to={`${path}/start`}>
          <button type="submit" class="primary">{say.play}</button>
        </ActionForm>
      )}
      {match.phase === "ended" && (
        <ActionForm to={`${path}/rematch`}>
          <button type="submit" {...MAIN_BUTTON}>
            {match.next ? say.toRematch : say.rematch}
          </button>
        </ActionForm>
      )}
      {own.game && (
        <a
          class={own.isDone ? "button" : "button primary"}
          href={`/games/${own.game}`}
          data-own-game
        >
          {own.isDone ? say.ownGame : w.welcome.resume}
        </a>
      )}
      {mayStart && match.rows.length === 1 && (
        <a href="/races">{w.race.otherWays}</a>
      )}
      {own.mayLeave && (
        <ActionForm to={`${path}/leave`}>
          <button type="submit">{say.leave}</button>
        </ActionForm>
      )}
    </div>
  );
}
