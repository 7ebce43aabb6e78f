import { type Club, MAX_CLUBS_PER_PLAYER } from "../../engine/clubs/club.ts";
import { ColumnPage } from "../parts/column-page.tsx";
import { EntryLabel } from "../parts/entry.tsx";
import {
  FieldMistake,
  type FormState,
  Hidden,
  NameField,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";
import { CLUB_STYLES, ClubEntries, ClubNameField } from "./parts.tsx";

type Props = { visitor: Visitor; clubs: readonly Club[]; form: FormState };

const FIELDS = ["club", "name"];

/** A player's clubs, and the form for a new one. */
export function ClubsPage({ visitor, clubs, form }: Props): Html {
  const { w } = visitor;
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.clubs.title}
      form={form}
      fields={FIELDS}
      styles={CLUB_STYLES}
      scripts={["echo", "out-of-date"]}
    >
      {clubs.length > 0 && (
        <div class="entries">
          <ClubEntries w={w} clubs={clubs} />
        </div>
      )}
      {clubs.length >= MAX_CLUBS_PER_PLAYER && !form.mistake
        ? <p class="note">{w.clubs.tooMany}</p>
        : (
          <form class="card featured" method="post" action="/clubs">
            <h2>{w.clubs.start}</h2>
            <p>{w.clubs.about}</p>
            <Hidden values={{ key: textOf(form, "key") }} />
            <FieldMistake form={form} of={FIELDS} />
            <div class="field-row">
              <ClubNameField w={w} form={form} />
              <NameField form={form} label={w.form.name} required />
            </div>
            <div class="actions">
              <button type="submit" class="primary">{w.clubs.create}</button>
            </div>
            <p class="note">{w.clubs.whatIsShown}</p>
          </form>
        )}
    </ColumnPage>
  );
}

/** For the Together page: a player's clubs, and the way to a new one. */
export function ClubsSection(
  { w, clubs }: { w: Words; clubs: readonly Club[] },
): Html {
  return (
    <section id="clubs" class="stack">
      <h2>{w.clubs.title}</h2>
      <div class="entries">
        <ClubEntries w={w} clubs={clubs} />
        {clubs.length < MAX_CLUBS_PER_PLAYER && (
          <a class="button entry" href="/clubs">
            <EntryLabel
              icon="flag"
              title={w.clubs.start}
              about={w.clubs.teaser}
            />
          </a>
        )}
      </div>
    </section>
  );
}
