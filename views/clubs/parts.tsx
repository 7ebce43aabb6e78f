// The pieces that a club's pages and the daily pages share.
import type { Club } from "../../engine/clubs/club.ts";
import type { DayOutcome, Member } from "../../engine/clubs/results.ts";
import { TRIES } from "../../engine/daily/daily.ts";
import { EntryLabel } from "../parts/entry.tsx";
import { type FormState, mistakeAttributes, textOf } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { titleFrom } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";

export const CLUB_STYLES = ["pages", "records", "clubs", "club-mates"];

export function clubPath({ link }: Club, action?: string): string {
  return action ? `/clubs/${link}/${action}` : `/clubs/${link}`;
}

export function clubName(w: Words, { name }: Club): string {
  return name ?? w.clubs.unnamed;
}

export function memberName(w: Words, { name, namesake }: Member): string {
  return (name ?? w.game.anonymous) + (namesake > 1 ? ` (${namesake})` : "");
}

export function outcomeWords(w: Words, outcome?: DayOutcome): string {
  const say = w.clubs.outcomes;
  if (!outcome) return say.none;
  const { result, tries, elapsedMs, wasPaused } = outcome;
  if (result === "helped") return say.helped;
  if (result === "lost") {
    return tries === TRIES ? say.lost : say.lostSoFar(tries);
  }
  return titleFrom([
    w.units.margin(elapsedMs),
    wasPaused && say.paused,
    tries > 1 && w.daily.tryNumber(tries),
  ]);
}

/** A small square for each try. The words beside it say the same. */
export function TryMarks({ outcome }: { outcome?: DayOutcome }): Html {
  const markAt = (attempt: number): string | undefined => {
    if (!outcome || attempt > outcome.tries) return undefined;
    return attempt < outcome.tries ? "lost" : outcome.result;
  };
  return (
    <span class="try-marks" aria-hidden="true">
      {Array.from({ length: TRIES }, (_, i) => <i class={markAt(i + 1)}></i>)}
    </span>
  );
}

export function ClubEntries(
  { w, clubs }: { w: Words; clubs: readonly Club[] },
): Html {
  return (
    <>
      {clubs.map((club) => (
        <a class="button entry" href={clubPath(club)} data-club>
          <EntryLabel
            icon="together"
            title={clubName(w, club)}
            about={w.clubs.memberCount(club.members.length)}
          />
        </a>
      ))}
    </>
  );
}

export function ClubNameField(
  { w, form }: { w: Words; form: FormState },
): Html {
  return (
    <label class="field">
      {w.clubs.name}
      <input
        name="club"
        value={textOf(form, "club")}
        autocomplete="off"
        dir="auto"
        required
        {...mistakeAttributes(form, "club")}
      />
    </label>
  );
}
