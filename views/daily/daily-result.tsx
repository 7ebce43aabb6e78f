import type { StreakDays } from "../../engine/daily/streak.ts";
import type { Comparison } from "../../engine/daily/times.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { View } from "../../engine/rules/view.ts";
import { Copyable } from "../parts/copyable.tsx";
import type { Html } from "../parts/html.ts";
import { sentences } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";

export type DailyGame = {
  readonly id: string;
  readonly day: number;
  readonly view: View;
  readonly isHelped: boolean;
  readonly isCompared: boolean;
};

export type ResultFacts = {
  link: string;
  streak: StreakDays;
  /** Everyone's times on the board of the ended game. */
  comparison?: Comparison;
  areTimesDamaged: boolean;
};

type ResultProps = ResultFacts & { w: Words; game: DailyGame };

/** How an ended daily game compares, and a line about it that spoils nothing. */
export function DailyResult(props: ResultProps): Html {
  const { w, game, comparison } = props;
  const d = w.daily;
  const about = (ms: number): string => w.units.margin(ms);
  return (
    <section id="comparison" class="card">
      <h2>{d.compare} · {w.format.date(game.day * DAY_MS)}</h2>
      {comparison
        ? (
          <>
            <p>
              {sentences(w, [
                d.players(comparison.players, about(comparison.medianMs)),
                placeWords(props),
                game.view.status === "won" && !game.isCompared && d.notCompared,
              ])}
            </p>
            {comparison.players > 2 && (
              <figure class="chart times" aria-hidden="true">
                <Bars bars={comparison.bars} />
                <figcaption>
                  <span>{about(comparison.fastestMs)}</span>
                  <span>{about(comparison.slowestMs)}</span>
                </figcaption>
              </figure>
            )}
          </>
        )
        : <p>{props.areTimesDamaged ? d.timesDamaged : d.nobody}</p>}
      <Copyable w={w} text={summaryOf(props)} label={d.toCopy} />
      <p id="said" role="status"></p>
    </section>
  );
}

function placeWords({ w, game, comparison }: ResultProps): string | false {
  if (!game.isCompared || !comparison?.slower) return false;
  return w.daily.fasterThan(comparison.slower, comparison.players - 1);
}

function summaryOf(props: ResultProps): string {
  const { w, link, streak, game: { day, view, isHelped } } = props;
  const d = w.daily.summary;
  const time = w.units.margin(view.elapsedMs);
  return [
    `${w.title} · ${w.origins.daily} · ${w.format.date(day * DAY_MS)}`,
    view.status !== "won" ? d.lost : (isHelped ? d.helped : d.won)(time),
    placeWords(props),
    streak.days > 1 && d.streak(streak.days),
    link,
  ].filter((part) => part).join(" ");
}

function Bars({ bars }: Pick<Comparison, "bars">): Html {
  const most = Math.max(...bars.map(({ count }) => count));
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return (
    <svg>
      {bars.map(({ count, isOwn }, i) => (
        <rect
          class={isOwn ? "own" : undefined}
          x={percent(i / bars.length)}
          y={percent(1 - count / most)}
          width={percent(0.9 / bars.length)}
          height={percent(count / most)}
          rx="3"
        />
      ))}
    </svg>
  );
}
