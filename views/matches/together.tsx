import type { Club } from "../../engine/clubs/club.ts";
import { MATCH_KINDS, type MatchKind } from "../../engine/matches/match.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import { ClubsSection } from "../clubs/clubs.tsx";
import { ColumnPage } from "../parts/column-page.tsx";
import { EntryLabel } from "../parts/entry.tsx";
import {
  FieldMistake,
  type FormState,
  Hidden,
  NameField,
  SIZE_FIELDS,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { titleFrom } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";
import { kindView, matchWords } from "./kinds.ts";
import { COMPUTER_PATH } from "./paths.ts";

type TogetherProps = {
  visitor: Visitor;
  /** The kind whose form is shown. */
  kind: MatchKind;
  form: FormState;
  matches: readonly MatchView[];
  clubs: readonly Club[];
};

/** The ways to play with other people, the form for one of them, and the player's own matches. */
export function TogetherPage(
  { visitor, kind, form, matches, clubs }: TogetherProps,
): Html {
  const { w } = visitor;
  const isChallenge = textOf(form, "game") !== "";
  const [ended, open] = [true, false].map((hasEnded) =>
    matches.filter(({ phase }) => (phase === "ended") === hasEnded)
  );
  return (
    <ColumnPage
      visitor={visitor}
      heading={isChallenge ? w.race.challenge : w.match.together}
      form={form}
      fields={["name", ...SIZE_FIELDS]}
      styles={["pages", "match", "clubs"]}
      scripts={["echo", "out-of-date"]}
    >
      {!isChallenge && (
        <>
          <MatchList visitor={visitor} title={w.match.open} matches={open} />
          {open.length > 0 && <h2>{w.match.startNew}</h2>}
          <Kinds w={w} chosen={kind} />
        </>
      )}
      <NewMatchForm visitor={visitor} kind={kind} form={form} />
      {!isChallenge && (
        <>
          <ClubsSection w={w} clubs={clubs} />
          <MatchList visitor={visitor} title={w.match.past} matches={ended} />
        </>
      )}
    </ColumnPage>
  );
}

function Kinds({ w, chosen }: { w: Words; chosen: MatchKind }): Html {
  return (
    <nav id="kinds" class="entries" aria-label={w.match.kinds}>
      {MATCH_KINDS.map((kind) => (
        <a
          class="button entry"
          href={`/matches?kind=${kind}#kinds`}
          aria-current={kind === chosen ? "true" : undefined}
        >
          <EntryLabel
            icon={kindView({ kind }).icon}
            title={matchWords(w, { kind }).title}
            about={matchWords(w, { kind }).teaser}
          />
        </a>
      ))}
      <a class="button entry" href={COMPUTER_PATH}>
        <EntryLabel
          icon="command"
          title={w.match.computer.title}
          about={w.match.computer.teaser}
        />
      </a>
    </nav>
  );
}

function NewMatchForm(
  { visitor: { w, path }, kind, form }: Omit<
    TogetherProps,
    "matches" | "clubs"
  >,
): Html {
  const { Form } = kindView({ kind });
  // Whoever comes by /races has pressed a button already, and is only asked for a name.
  const isAsked = path.startsWith("/races");
  return (
    <form
      class="card featured new-match"
      method="post"
      action={isAsked ? "/races" : "/matches"}
      aria-label={matchWords(w, { kind }).title}
    >
      <Hidden values={{ kind }} />
      <FieldMistake form={form} of={["name"]} />
      <NameField form={form} label={w.form.name} required autofocus={isAsked} />
      <Form w={w} form={form} />
    </form>
  );
}

function MatchList(
  { visitor: { w, settings }, title, matches }:
    & Pick<TogetherProps, "visitor" | "matches">
    & { title: string },
): Html | null {
  if (matches.length === 0) return null;
  return (
    <section class="stack own-matches">
      <h2>{title}</h2>
      <div class="entries">
        {matches.map((match) => (
          <a class="button entry" href={`/matches/${match.id}`}>
            <EntryLabel
              icon={kindView(match).icon}
              title={kindView(match).title(w, match)}
              about={titleFrom([
                w.format.dateAndTime(match.createdAt, settings.time_zone),
                kindView(match).summary(w, match),
              ])}
            />
          </a>
        ))}
      </div>
    </section>
  );
}
