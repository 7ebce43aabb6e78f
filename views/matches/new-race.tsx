import { RACE_STARTS } from "../../engine/matches/race.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import {
  Choice,
  type FormState,
  Hidden,
  MistakeNote,
  NameField,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

/** The form for a new race: on a fresh board, or with `game` on that game's. */
export function NewRacePage(
  { visitor, form }: { visitor: Visitor; form: FormState },
): Html {
  const { w } = visitor;
  const r = w.race;
  const game = textOf(form, "game");
  const title = game ? r.challenge : r.title;
  return (
    <Page
      visitor={visitor}
      title={form.mistake ? `${form.mistake.sentence} ${title}` : title}
      styles={["pages", "race"]}
      scripts={["echo"]}
    >
      <div class="column">
        <h1>{title}</h1>
        <MistakeNote form={form} />
        <form class="card" method="post" action="/races">
          <p>{(game ? r.challengeAbout : r.about) + w.space + r.rule}</p>
          <Hidden values={{ game }} />
          <div class="inline">
            <NameField form={form} label={w.form.name} required autofocus />
            {!game && <LevelChoice w={w} form={form} />}
          </div>
          {game
            ? (
              <div class="actions">
                <button type="submit" class="primary">{r.challenge}</button>
              </div>
            )
            : (
              <div class="levels">
                {RACE_STARTS.map((start) => (
                  <button type="submit" name="start" value={start}>
                    <strong>{r.starts[start]}</strong>{" "}
                    <span>{r.startsAbout[start]}</span>
                  </button>
                ))}
              </div>
            )}
        </form>
      </div>
    </Page>
  );
}

function LevelChoice({ w, form }: { w: Words; form: FormState }): Html {
  return (
    <Choice
      form={form}
      name="level"
      label={w.settings.level}
      choices={Object.fromEntries(
        LEVEL_NAMES.map((level) => [level, w.levels[level]]),
      )}
    />
  );
}
