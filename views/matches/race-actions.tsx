// What a visitor to a race's page can do there.
import type { Child } from "hono/jsx";
import { MAX_RACERS } from "../../engine/matches/race.ts";
import type { RaceView } from "../../engine/matches/standings.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { FieldMistake, type FormState, NameField } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

function ActionForm(
  { race, action, children }: {
    race: RaceView;
    action: string;
    children?: Child;
  },
): Html {
  return (
    <form class="inline" method="post" action={`/races/${race.id}/${action}`}>
      {children}
    </form>
  );
}

export function canBeJoined({ phase, rows }: RaceView): boolean {
  return phase !== "ended" && rows.length < MAX_RACERS;
}

export function JoinForm(
  { w, race, form }: { w: Words; race: RaceView; form: FormState },
): Html {
  const r = w.race;
  if (!canBeJoined(race)) {
    return <a href="/races">{r.another}</a>;
  }
  return (
    <>
      <FieldMistake form={form} of={["name"]} />
      <ActionForm race={race} action="join">
        <NameField
          form={form}
          label={w.form.name}
          required
          autofocus
          describedBy="state"
        />
        <button type="submit" class="primary">
          {race.start === "anytime" ? r.play : r.join}
        </button>
      </ActionForm>
      <p class="note">{r.rule}</p>
    </>
  );
}

type ActionsProps = {
  visitor: Visitor;
  race: RaceView;
  ownGame?: string;
  mayStart: boolean;
};

export function RacerActions(props: ActionsProps): Html {
  const { visitor: { w }, race, ownGame, mayStart } = props;
  const r = w.race;
  const isDone = race.phase === "ended" ||
    race.rows.some((row) => row.isOwn && row.finish);
  const mainButton = {
    class: "primary",
    autofocus: true,
    "aria-describedby": "state",
  };
  return (
    <div class="actions">
      {mayStart && (
        <ActionForm race={race} action="start">
          {/* Without script the lobby reloads, which would undo a choice in a list. */}
          <fieldset>
            <legend>{r.start}</legend>
            {LEVEL_NAMES.map((level) => (
              <button
                type="submit"
                aria-label={r.startAt(w.levels[level])}
                name="level"
                value={level}
                {...level === race.options.level && mainButton}
              >
                {w.levels[level]}
              </button>
            ))}
          </fieldset>
        </ActionForm>
      )}
      {race.phase === "running" && !ownGame && (
        <ActionForm race={race} action="start">
          <button type="submit" class="primary">{r.play}</button>
        </ActionForm>
      )}
      {race.phase === "ended" && (
        <ActionForm race={race} action="rematch">
          <button type="submit" {...mainButton}>
            {race.next ? r.toRematch : r.rematch}
          </button>
        </ActionForm>
      )}
      {ownGame && (
        <a
          class={isDone ? "button" : "button primary"}
          href={`/games/${ownGame}`}
          data-own-game
        >
          {isDone ? r.ownGame : w.welcome.resume}
        </a>
      )}
      {mayStart && race.rows.length === 1 && <a href="/races">{r.otherWays}</a>}
      {!ownGame && !isDone && (
        <ActionForm race={race} action="leave">
          <button type="submit">{r.leave}</button>
        </ActionForm>
      )}
    </div>
  );
}
