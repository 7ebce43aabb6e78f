// The pieces that the daily page, the end panel and Statistics share.
import { isoDate } from "../../engine/daily/dates.ts";
import { type Day, lastTry, triesLeft } from "../../engine/daily/day.ts";
import type { Streak } from "../../engine/daily/streak.ts";
import { Hidden } from "../parts/fields.tsx";
import type { Figure } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";

export function streakFigures(w: Words, { days, best }: Streak): Figure[] {
  const figure = (id: string, label: string, value: number): Figure => ({
    label,
    value: <span id={id} data-value={value}>{w.units.days(value)}</span>,
  });
  return [
    figure("streak", w.daily.streak, days),
    figure("best-daily-streak", w.stats.bestStreak, best),
  ];
}

/** The button that resumes the running try, or starts the next one. */
export function playOnButton(w: Words, played: Day): Html | false {
  const { game, ending } = lastTry(played);
  if (!ending) {
    return (
      <a class="button primary" href={`/games/${game}`}>{w.daily.resume}</a>
    );
  }
  return triesLeft(played) > 0 && (
    <form role="none" method="post" action="/daily">
      <Hidden values={{ date: isoDate(played.day), again: true }} />
      <button type="submit" class="primary">
        {w.daily.tryAgain(triesLeft(played))}
      </button>
    </form>
  );
}
