// How a player's club mates did on one date.
import type { Club } from "../../engine/clubs/club.ts";
import type { DayRow } from "../../engine/clubs/results.ts";
import { isoDate } from "../../engine/daily/dates.ts";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import {
  clubName,
  clubPath,
  memberName,
  outcomeWords,
  TryMarks,
} from "./parts.tsx";

export type ClubDay = { readonly club: Club; readonly rows: readonly DayRow[] };

/**
 * This many of the best results are listed, and the player's own. The club's
 * page has them all.
 */
const SHOWN = 5;

export function ClubMates(
  { w, clubs }: { w: Words; clubs: readonly ClubDay[] },
): Html {
  return (
    <div id="club-mates">
      {clubs.map((each) => <OneClub w={w} {...each} />)}
      {clubs.length === 0 && <a href="/clubs">{w.clubs.suggestion}</a>}
    </div>
  );
}

/** For the daily page. */
export function ClubMatesCard(
  { w, clubs }: { w: Words; clubs: readonly ClubDay[] },
): Html {
  return (
    <section class="card">
      <h2>{w.clubs.title}</h2>
      <ClubMates w={w} clubs={clubs} />
    </section>
  );
}

/** Stands in an end panel that came with a move, until daily-ending.js has fetched the results. */
export function ClubMatesPlaceholder(
  { w, day }: { w: Words; day: number },
): Html {
  return (
    <div
      id="club-mates-to-come"
      data-from={`/clubs/mates?date=${isoDate(day)}`}
    >
      <a href="/clubs">{w.clubs.title}</a>
    </div>
  );
}

function OneClub({ w, club, rows }: ClubDay & { w: Words }): Html {
  const played = rows.filter(({ outcome }) => outcome);
  const shown = played.filter(({ member }, i) => i < SHOWN || member.isOwn);
  return (
    <div>
      <p>
        <a href={clubPath(club)}>
          <bdi>{clubName(w, club)}</bdi>
        </a>{" "}
        <small>{w.clubs.havePlayed(played.length, rows.length)}</small>
      </p>
      {shown.length > 0 && (
        <ul>
          {shown.map(({ member, outcome }) => (
            <li class={member.isOwn ? "own" : undefined}>
              <bdi>{memberName(w, member)}</bdi>{" "}
              <span>{outcomeWords(w, outcome)}</span>{" "}
              <TryMarks outcome={outcome} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
