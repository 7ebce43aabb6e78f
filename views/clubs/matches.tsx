// A club's matches: those that are open, and the form for another.
import type { Club } from "../../engine/clubs/club.ts";
import {
  MATCH_KINDS,
  type MatchKind,
  type Phase,
} from "../../engine/matches/match.ts";
import { kindView, matchWords } from "../matches/kinds.ts";
import { EntryLabel } from "../parts/entry.tsx";
import { Hidden, LevelChoice, NameField } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { titleFrom } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

export type OpenMatch = {
  readonly id: string;
  readonly kind: MatchKind;
  readonly phase: Exclude<Phase, "ended">;
  /** Of its players. One that the operator has removed is absent. */
  readonly names: readonly (string | undefined)[];
};

export function OpenMatches(
  { w, matches }: { w: Words; matches: readonly OpenMatch[] },
): Html | null {
  if (matches.length === 0) return null;
  return (
    <section id="club-matches" class="stack">
      <h2>{w.clubs.openMatches}</h2>
      <div class="entries">
        {matches.map((match) => (
          <a class="button entry" href={`/matches/${match.id}`}>
            <EntryLabel
              icon={kindView(match).icon}
              title={titleFrom([
                w.origins[match.kind],
                w.clubs.phases[match.phase],
              ])}
              about={match.names.map((name) =>
                name ?? w.game.anonymous
              )
                .join(w.comma)}
            />
          </a>
        ))}
      </div>
    </section>
  );
}

export function NewMatchCard(
  { visitor: { w, settings }, club, name }: {
    visitor: Visitor;
    club: Club;
    name?: string;
  },
): Html {
  const form = { values: { level: settings.level } };
  return (
    <form id="club-play" class="card" method="post" action="/matches">
      <h2>{w.clubs.newMatch}</h2>
      <p class="note">{w.clubs.newMatchAbout}</p>
      <Hidden values={{ club: club.link, name }} />
      {!name && <NameField form={form} label={w.form.name} required />}
      <LevelChoice w={w} form={form} label={w.clubs.level} />
      <div class="actions">
        {MATCH_KINDS.map((kind) => (
          <button type="submit" name="kind" value={kind}>
            <Icon name={kindView({ kind }).icon} />{" "}
            {matchWords(w, { kind }).title}
          </button>
        ))}
      </div>
    </form>
  );
}
