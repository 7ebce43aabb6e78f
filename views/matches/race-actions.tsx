// What a visitor to a race's page can do there.
import type { Child } from "hono/jsx";
import { MAX_RACERS } from "../../engine/matches/race.ts";
import type { RaceView } from "../../engine/matches/standings.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { type FormState, NameField } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

function Act(
  { race, act, children }: { race: RaceView; act: string; children?: Child },
): Html {
  return (
    <form class="inline" method="post" action={`/races/${race.id}/${act}`}>
      {children}
    </form>
  );
}

export function Join(
  { w, race, form }: { w: Words; race: RaceView; form: FormState },
): Html {
  const r = w.race;
  if (race.phase === "ended" || race.rows.length >= MAX_RACERS) {
    return <a href="/races">{r.another}</a>;
  }
  return (
    <>
      <Act race={race} act="join">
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
      </Act>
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
  const first = {
    class: "primary",
    autofocus: true,
    "aria-describedby": "state",
  };
  return (
    <div class="actions">
      {mayStart && (
        <Act race={race} act="start">
          {/* Without script the lobby reloads, which would undo a choice in a list. */}
          <fieldset>
            <legend>{r.start}</legend>
            {LEVEL_NAMES.map((level) => (
              <button
                type="submit"
                aria-label={r.startAt(w.levels[level])}
                name="level"
                value={level}
                {...level === race.options.level && first}
              >
                {w.levels[level]}
              </button>
            ))}
          </fieldset>
        </Act>
      )}
      {race.phase === "running" && !ownGame && (
        <Act race={race} act="start">
          <button type="submit" class="primary">{r.play}</button>
        </Act>
      )}
      {race.phase === "ended" && (
        <Act race={race} act="rematch">
          <button type="submit" {...first}>
            {race.next ? r.toRematch : r.rematch}
          </button>
        </Act>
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
        <Act race={race} act="leave">
          <button type="submit">{r.leave}</button>
        </Act>
      )}
    </div>
  );
}
