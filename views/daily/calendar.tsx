// The dates that can be played, month by month, each as a tile of a board.
import {
  firstOfMonth,
  isoDate,
  PAST_DAYS,
  weekdayOf,
} from "../../engine/daily/dates.ts";
import {
  type Day,
  type DayResult,
  dayResultOf,
} from "../../engine/daily/day.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import { pathOfDay } from "./facts.ts";

type Props = {
  w: Words;
  days: readonly Day[];
  today: number;
  /** The date that the page is about. */
  shown: number;
};

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** So that no result is told by its colour alone. */
const SIGNS: Record<DayResult, string> = {
  first: "★",
  later: "✓",
  helped: "?",
  lost: "✕",
  unfinished: "…",
};

export function Calendar(props: Props): Html {
  const { w, days, today } = props;
  const dates = new Set([
    ...Array.from({ length: PAST_DAYS + 1 }, (_, i) => today - PAST_DAYS + i),
    ...days.map(({ day }) => day).filter((day) => day > today),
  ]);
  const months = [...Map.groupBy(dates, firstOfMonth).values()];
  const rare = (["helped", "unfinished"] as const)
    .filter((result) => days.some((day) => dayResultOf(day) === result));
  return (
    <section id="calendar" class="card">
      <h2>{w.daily.calendar}</h2>
      <p class="note">{w.daily.calendarNote}</p>
      <div class="months">
        {months.reverse().map((month) => <Month {...props} dates={month} />)}
      </div>
      <ul class="legend note" aria-hidden="true">
        {(["first", "later", "lost", ...rare] as const).map((result) => (
          <li>
            <span class={`day ${result}`}>{SIGNS[result]}</span>{" "}
            {w.daily.results[result]}
          </li>
        ))}
        <li>
          <span class="day"></span> {w.daily.results.missed}
        </li>
      </ul>
    </section>
  );
}

function Month({ dates, ...props }: Props & { dates: number[] }): Html {
  const { w } = props;
  const mondays = [...new Set(dates.map((day) => day - weekdayOf(day)))];
  return (
    <table>
      <caption>{w.daily.month(dates[0])}</caption>
      <thead>
        <tr>
          {WEEK.map((i) => (
            <th scope="col">{w.daily.weekday(mondays[0] + i)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mondays.map((monday) => (
          <tr>
            {WEEK.map((i) => monday + i).map((day) => (
              <td>{dates.includes(day) && <Tile {...props} day={day} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Tile({ w, days, today, shown, day }: Props & { day: number }): Html {
  const played = days.find((each) => each.day === day);
  const result = played && dayResultOf(played);
  const state = result ?? (day === today ? "today" : "missed");
  return (
    <a
      class={`day ${state}`}
      href={pathOfDay(day, today)}
      data-date={isoDate(day)}
      data-result={result}
      aria-current={day === shown ? "page" : undefined}
      aria-label={w.daily.shortDate(day) + w.comma + w.daily.results[state]}
    >
      {new Date(day * DAY_MS).getUTCDate()}
      {result && <small>{SIGNS[result]}</small>}
    </a>
  );
}
