import type { Comparison } from "../../engine/daily/times.ts";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import type { DailyFacts } from "./facts.ts";
import { comparisonWords } from "./speech.ts";

/** Fewer times than this make no picture. */
const LEAST_CHARTED = 3;

export function ComparisonCard(
  { w, facts }: { w: Words; facts: DailyFacts },
): Html {
  const { times } = facts;
  return (
    <section id="comparison" class="card">
      <h2>{w.daily.compare}</h2>
      <p>{comparisonWords(w, facts)}</p>
      {typeof times === "object" && times.players >= LEAST_CHARTED && (
        <figure class="chart times" aria-hidden="true">
          <Bars bars={times.bars} />
          <figcaption>
            <span>{w.units.margin(times.fastestMs)}</span>
            <span>{w.units.margin(times.slowestMs)}</span>
          </figcaption>
        </figure>
      )}
    </section>
  );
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
