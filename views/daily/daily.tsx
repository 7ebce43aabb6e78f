import type { StreakDays } from "../../engine/daily/streak.ts";
import {
  DAY_MS,
  dayOf,
  GRACE_HOURS,
  HOUR_MS,
} from "../../engine/rules/days.ts";
import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import { Expiry } from "../parts/expiry.tsx";
import { Figures } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import { sentences } from "../parts/sentences.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";
import {
  type DailyGame,
  DailyResult,
  type ResultFacts,
} from "./daily-result.tsx";

type DailyProps = ResultFacts & {
  visitor: Visitor;
  now: number;
  /** The player's game of today's board, once they have started it. */
  game?: DailyGame;
  /** Their latest ended game, of today's board or yesterday's. */
  ended?: DailyGame;
  /** Their game of yesterday's board, while that can still count. */
  yesterdays?: string;
};

export function DailyPage(props: DailyProps): Html {
  const { visitor, now, streak, game, ended, yesterdays } = props;
  const { w } = visitor;
  // Yesterday's board is offered only for the first part of the day.
  const changesAt = dayOf(now) * DAY_MS +
    (yesterdays ? GRACE_HOURS * HOUR_MS : DAY_MS);
  const tomorrow = (dayOf(now) + 1) * DAY_MS;
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.origins.daily}
      previewTitle={w.daily.preview}
      styles={RECORD_STYLES}
      scripts={["echo", "copy", "out-of-date"]}
      head={<Expiry inMs={changesAt - now} />}
    >
      <section class="card featured">
        <h2>{w.format.date(now)}</h2>
        <p>
          {!game?.view.result
            ? w.daily.about
            : game.view.status === "won"
            ? w.daily.won(w.units.time(game.view.elapsedMs))
            : w.daily.lost}
        </p>
        <DailyStreak w={w} streak={streak} />
        <div class="actions">
          {game
            ? (
              <a class="button primary" href={`/games/${game.id}`}>
                {game.view.result ? w.daily.review : w.daily.resume}
              </a>
            )
            : (
              <form method="post" action="/daily">
                <button type="submit" class="primary">{w.daily.start}</button>
              </form>
            )}
          {yesterdays && (
            <a class="button" href={`/games/${yesterdays}`}>
              {w.daily.finishYesterdays}
            </a>
          )}
        </div>
        <p class="note">
          {sentences(w, [
            w.daily.nextBoard(
              w.format.timeWithZone(tomorrow, visitor.settings.time_zone),
            ),
            game?.isHelped ? w.daily.helped : w.daily.rule,
          ])}
        </p>
      </section>
      {ended && <DailyResult {...props} w={w} game={ended} />}
    </ColumnPage>
  );
}

export function DailyStreak(
  { w, streak }: { w: Words; streak: StreakDays },
): Html {
  return (
    <Figures
      figures={[
        { label: w.daily.streak, value: w.units.days(streak.days) },
        { label: w.stats.bestStreak, value: w.units.days(streak.best) },
      ]}
    />
  );
}
