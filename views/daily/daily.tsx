import { isoDate } from "../../engine/daily/dates.ts";
import { type Day, lastTry } from "../../engine/daily/day.ts";
import { ClubMatesCard } from "../clubs/mates.tsx";
import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import { Expiry } from "../parts/expiry.tsx";
import { Hidden } from "../parts/fields.tsx";
import { Figures } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import { sentences } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";
import { Calendar } from "./calendar.tsx";
import { ComparisonCard } from "./comparison.tsx";
import { type DailyFacts, pathOfDay } from "./facts.ts";
import { playOnButton, streakFigures } from "./parts.tsx";
import { ShareButton, ShareText } from "./share.tsx";
import { dateWords, streakEndWords, triesLeftWords } from "./speech.ts";

type PageProps = { visitor: Visitor; facts: DailyFacts; days: readonly Day[] };
type Props = { w: Words; facts: DailyFacts };

export function DailyPage({ visitor, facts, days }: PageProps): Html {
  const { w, settings } = visitor;
  const { day, today, played, streak } = facts;
  const streakEnd = streakEndWords(w, streak);
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.origins.daily}
      previewTitle={w.daily.preview}
      styles={[...RECORD_STYLES, "daily", "club-mates"]}
      scripts={["echo", "daily", "out-of-date"]}
      head={<Expiry inMs={facts.changesAt - facts.now} />}
    >
      <section
        id="daily"
        class="card featured"
        data-date={isoDate(day)}
        data-zone={settings.time_zone}
      >
        <div class="heading">
          <h2>{dateWords(w, day)}</h2>
          {day === today
            ? <NextBoard w={w} facts={facts} />
            : <a href="/daily">{w.welcome.todaysBoard}</a>}
        </div>
        <p>{stateWords(w, facts)}</p>
        <ShareText w={w} facts={facts} />
        <Actions w={w} facts={facts} />
        <p id="said" class="note" role="status"></p>
        <Figures figures={streakFigures(w, streak)} />
        {streakEnd && <p id="streak-end">{streakEnd}</p>}
        <p class="note">{w.daily.rule}</p>
      </section>
      {played && lastTry(played).ending && (
        <ComparisonCard w={w} facts={facts} />
      )}
      <ClubMatesCard w={w} clubs={facts.clubs ?? []} />
      <Calendar w={w} days={days} today={today} shown={day} />
    </ColumnPage>
  );
}

function stateWords(w: Words, facts: DailyFacts): string {
  const { played, counts } = facts;
  const d = w.daily;
  const ending = played && lastTry(played).ending;
  if (!ending) {
    return sentences(w, [
      played ? d.running(played.tries.length) : d.about,
      !counts && d.outsideStreak,
    ]);
  }
  const time = w.units.time(ending.elapsedMs);
  return sentences(w, [
    ending.result === "won" && d.won(time, played.tries.length),
    ending.result === "helped" && d.helped,
    triesLeftWords(w, facts),
  ]);
}

function Actions({ w, facts }: Props): Html {
  const { day, today, played, openYesterday } = facts;
  const playOn = played && playOnButton(w, played);
  const last = played && lastTry(played);
  return (
    <div class="actions">
      {playOn}
      {!played && (
        // Today's form names no date, so it is right whenever it is sent.
        <form method="post" action="/daily">
          <Hidden values={{ date: day !== today && isoDate(day) }} />
          <button type="submit" class="primary">
            {day === today ? w.daily.start : w.daily.startPast}
          </button>
        </form>
      )}
      {played?.tries[0].ending && <ShareButton w={w} isMain={!playOn} />}
      {last?.ending && (
        <a class="button" href={`/games/${last.game}`}>{w.daily.review}</a>
      )}
      {openYesterday && openYesterday.day !== day && (
        <a class="button" href={pathToFinish(openYesterday, today)}>
          {w.daily.finishYesterdays}
        </a>
      )}
    </div>
  );
}

function pathToFinish(played: Day, today: number): string {
  const { game, ending } = lastTry(played);
  return ending ? pathOfDay(played.day, today) : `/games/${game}`;
}

/** daily.js keeps the countdown running. Without script it would stand still, so the time of day is given. */
function NextBoard({ w, facts: { nextBoardAt, now, zone } }: Props): Html {
  const leftMs = nextBoardAt - now;
  return (
    <p class="note">
      <span class="with-script">
        {w.daily.nextBoardIn}{" "}
        <b id="countdown" role="timer" data-value={leftMs}>
          {clockFace(leftMs)}
        </b>
      </span>
      <noscript>
        {w.daily.nextBoardAt(w.format.timeWithZone(nextBoardAt, zone))}
      </noscript>
    </p>
  );
}

/** Hours, minutes and seconds, as in `5:07:30`. */
function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const withinHour = new Date(seconds * 1000).toISOString().slice(13, 19);
  return Math.floor(seconds / 3600) + withinHour;
}
