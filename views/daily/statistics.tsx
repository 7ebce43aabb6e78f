import type { Totals } from "../../engine/daily/record.ts";
import type { Streak } from "../../engine/daily/streak.ts";
import { Figures } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import { streakFigures } from "./parts.tsx";

export type DailyStatistics = { streak: Streak; totals: Totals };

/** The daily record on the Statistics page, once there is one. */
export function DailyStatisticsCard(
  { w, streak, totals }: DailyStatistics & { w: Words },
): Html | null {
  if (totals.played === 0 && streak.best === 0) return null;
  const counts = (["played", "cleared", "firstTry"] as const).map((name) => ({
    label: w.daily.totals[name],
    value: w.format.number(totals[name]),
  }));
  return (
    <section id="daily-record" class="card" data-place="daily">
      <div class="heading">
        <h2>{w.origins.daily}</h2>
        <a href="/daily#calendar">{w.daily.calendar}</a>
      </div>
      <Figures figures={[...streakFigures(w, streak), ...counts]} />
    </section>
  );
}
