import type { Phase, Race } from "../../engine/matches/race.ts";
import { ColumnPage } from "../parts/column-page.tsx";
import { EmptyList } from "../parts/empty-list.tsx";
import { EntryLabel } from "../parts/entry.tsx";
import type { FormState } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { titleFrom } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import { NewRaceForm } from "./new-race.tsx";

export type OwnRace = Pick<Race, "id" | "options" | "createdAt"> & {
  readonly phase: Phase;
  readonly racers: number;
};

/** The ways to play with other people, one card each, and the player's own matches. */
export function TogetherPage(
  { visitor, form, races }: {
    visitor: Visitor;
    form: FormState;
    races: readonly OwnRace[];
  },
): Html {
  const { w } = visitor;
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.race.together}
      scripts={["echo", "out-of-date"]}
    >
      <NewRaceForm w={w} form={form} heading={w.race.title} />
      <section id="own-races" class="stack">
        <h2>{w.race.yours}</h2>
        {races.length === 0
          ? <EmptyList text={w.race.noneYet} />
          : (
            <div class="entries">
              {races.map((race) => <RaceEntry visitor={visitor} race={race} />)}
            </div>
          )}
      </section>
    </ColumnPage>
  );
}

function RaceEntry(
  { visitor: { w, settings }, race }: { visitor: Visitor; race: OwnRace },
): Html {
  const { id, options, createdAt, phase, racers } = race;
  return (
    <a class="button entry" href={`/races/${id}`}>
      <EntryLabel
        icon={phase === "ended" ? "leaderboard" : "resume"}
        // The host chooses the level at the start, so a lobby names none.
        title={titleFrom([
          phase !== "lobby" && w.levels[options.level],
          w.race.phases[phase],
        ])}
        about={titleFrom([
          w.race.racerCount(racers),
          w.format.dateAndTime(createdAt, settings.time_zone),
        ])}
      />
    </a>
  );
}
