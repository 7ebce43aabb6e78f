// What the end panel of a daily game has in place of an ordinary game's.
import { lastTry } from "../../engine/daily/day.ts";
import { ClubMates, ClubMatesPlaceholder } from "../clubs/mates.tsx";
import type { Html } from "../parts/html.ts";
import { sentences } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import { type DailyFacts, pathOfDay } from "./facts.ts";
import { playOnButton } from "./parts.tsx";
import { ShareButton, ShareText } from "./share.tsx";
import { comparisonWords, streakEndWords, triesLeftWords } from "./speech.ts";

type Props = { w: Words; facts: DailyFacts };

/** A board from the calendar has no bearing on the streak. */
function isForStreak({ day, today, played }: DailyFacts): boolean {
  return day >= today ||
    !!played?.tries.some(({ ending }) => ending?.wasInTime);
}

/** The streak, and what this try means for it. */
export function DailyOutcome({ w, facts }: Props): Html {
  const { streak, played } = facts;
  const isCleared = played && lastTry(played).ending?.result === "won";
  return (
    <>
      {isForStreak(facts) && (
        <p id="streak" data-value={streak.days}>
          <b>{w.format.number(streak.days)}</b>{" "}
          <small>{w.daily.dayStreak}</small>
        </p>
      )}
      <p id="daily-outcome">
        {sentences(w, [
          triesLeftWords(w, facts),
          isCleared === true && comparisonWords(w, facts),
          streakEndWords(w, streak),
        ])}
      </p>
    </>
  );
}

/** The first buttons of the panel: the next try while there is one, and Share. */
export function dailyActions(w: Words, facts: DailyFacts): Html[] {
  const { played, day, today } = facts;
  const playOn = played !== undefined && playOnButton(w, played);
  return [
    ...playOn ? [playOn] : [],
    <ShareButton w={w} isMain={!playOn} />,
    <a class="button" href={pathOfDay(day, today)}>{w.daily.calendar}</a>,
  ];
}

/** What stands below the buttons. */
export function DailyDetails({ w, facts }: Props): Html {
  return (
    <>
      {facts.clubs
        ? <ClubMates w={w} clubs={facts.clubs} />
        : <ClubMatesPlaceholder w={w} day={facts.day} />}
      <ShareText w={w} facts={facts} />
    </>
  );
}
