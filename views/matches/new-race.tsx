import { RACE_STARTS } from "../../engine/matches/race.ts";
import { ColumnPage } from "../parts/column-page.tsx";
import {
  type FormState,
  Hidden,
  LevelChoice,
  NameField,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";

/** The form for a new race: on a new board, or on the board of `game`. */
export function NewRacePage(
  { visitor, form }: { visitor: Visitor; form: FormState },
): Html {
  const { w } = visitor;
  const r = w.race;
  const game = textOf(form, "game");
  const title = game ? r.challenge : r.title;
  return (
    <ColumnPage
      visitor={visitor}
      heading={title}
      form={form}
      styles={["pages", "race"]}
      scripts={["echo"]}
    >
      <form class="card" method="post" action="/races">
        <p>{(game ? r.challengeAbout : r.about) + w.space + r.rule}</p>
        <Hidden values={{ game }} />
        <div class="inline">
          <NameField form={form} label={w.form.name} required autofocus />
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
                <button type="submit" name="start" value={start}>
                  <strong>{r.starts[start]}</strong>{" "}
                  <span>{r.startsAbout[start]}</span>
                </button>
              ))}
            </div>
          )}
      </form>
    </ColumnPage>
  );
}
