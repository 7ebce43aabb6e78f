import type { Table } from "../../engine/rules/game.ts";
import { isScored } from "../../engine/variants/variants.ts";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import { resultWords } from "./speech.ts";

/** A result, and its game while that is stored. */
export type Point = { readonly value: number; readonly game?: string };

type ChartProps = {
  w: Words;
  caption: string;
  points: readonly Point[];
  /** How much of a value makes one of the axis's units, and what follows each label. */
  axis: { per: number; unit: string };
  text(value: number): string;
};

/** The least of 1, 2, 5, 10, 20 … that is at least `value`. */
function roundedUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10);
}

function linked({ game }: Point, shown: Html | string, inChart?: true): Html {
  if (!game) return <>{shown}</>;
  // A hundred tab stops would be in the way; the table has the same links.
  const tabindex = inChart && -1;
  return <a href={`/games/${game}/replay`} tabindex={tabindex}>{shown}</a>;
}

/** A table's latest results, drawn and listed. */
export function Chart(
  { w, table, points }: { w: Words; table: Table; points: readonly Point[] },
): Html {
  return (
    <LineChart
      w={w}
      caption={isScored(table) ? w.stats.scores : w.stats.times}
      points={points}
      axis={isScored(table)
        ? { per: 1, unit: "" }
        : { per: 1000, unit: w.game.clockUnit() }}
      text={(value) => resultWords(w, table, value)}
    />
  );
}

/** A value for each game, drawn and listed. */
export function LineChart(props: ChartProps): Html {
  const { w, caption, points, text } = props;
  return (
    <>
      <figure class="chart">
        <figcaption>{caption}</figcaption>
        <Lines {...props} />
      </figure>
      <details>
        <summary>{w.stats.asTable}</summary>
        <HtmlTable caption={caption} headings={[w.stats.order, w.stats.result]}>
          {points.map((point, i) => (
            <tr>
              <td>{i + 1}</td>
              <td>{linked(point, text(point.value))}</td>
            </tr>
          ))}
        </HtmlTable>
      </details>
    </>
  );
}

/** A line chart from zero. It is laid out in percent, so text never scales. */
function Lines({ w, points, axis: { per, unit }, text }: ChartProps): Html {
  const values = points.map(({ value }) => value / per);
  const highest = Math.max(...values, 1);
  const gap = roundedUp(highest / 4);
  const lines = Math.ceil(highest / gap);
  const y = (value: number): string =>
    `${(92 - 84 * value / (gap * lines)).toFixed(1)}%`;
  const x = (i: number): string =>
    `${(16 + 82 * (i + 0.5) / values.length).toFixed(1)}%`;
  return (
    <svg aria-hidden="true">
      {Array.from({ length: lines + 1 }, (_, i) => i * gap).map((level) => (
        <>
          <line class="rule" x1="16%" x2="100%" y1={y(level)} y2={y(level)} />
          <text x="14%" y={y(level)}>{w.format.number(level) + unit}</text>
        </>
      ))}
      {values.slice(1).map((value, i) => (
        <line x1={x(i)} y1={y(values[i])} x2={x(i + 1)} y2={y(value)} />
      ))}
      {points.map((point, i) =>
        linked(
          point,
          <circle cx={x(i)} cy={y(values[i])} r="3.5">
            <title>{text(point.value)}</title>
          </circle>,
          true,
        )
      )}
    </svg>
  );
}
