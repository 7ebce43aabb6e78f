import { RACE_STARTS } from "../../engine/matches/race.ts";
import { ColumnPage } from "../parts/column-page.tsx";
import {
  FieldMistake,
  type FormState,
  Hidden,
  LevelChoice,
  NameField,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

/** The page for a new race: on a new board, or on the board of `game`. */
export function NewRacePage(
  { visitor, form }: { visitor: Visitor; form: FormState },
): Html {
  const { w } = visitor;
  return (
    <ColumnPage
      visitor={visitor}
      heading={textOf(form, "game") ? w.race.challenge : w.race.title}
      form={form}
      fields={["name"]}
      scripts={["echo"]}
    >
      <NewRaceForm w={w} form={form} />
    </ColumnPage>
  );
}

/** Without a heading of its own it is the whole page, and so takes the focus. */
export function NewRaceForm(
  { w, form, heading }: { w: Words; form: FormState; heading?: string },
): Html {
  const r = w.race;
  const game = textOf(form, "game");
  return (
    <form class="card featured" method="post" action="/races">
      {heading && <h2>{heading}</h2>}
      <p>{(game ? r.challengeAbout : r.about) + w.space + r.rule}</p>
      <Hidden values={{ game }} />
      <FieldMistake form={form} of={["name"]} />
      <div class="inline">
        <NameField
          form={form}
          label={w.form.name}
          required
          autofocus={!heading}
        />
        {!game && <LevelChoice w={w} form={form} label={w.settings.level} />}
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
              <button
                type="submit"
                name="start"
                value={start}
                class={start === "together" ? "primary" : undefined}
              >
                <strong>{r.starts[start]}</strong>{" "}
                <span>{r.startsAbout[start]}</span>
              </button>
            ))}
          </div>
        )}
    </form>
  );
}
