// Pace and efficiency over time, from won and lost games alike.
import {
  LEAST_SOLVED_BBBV,
  type PastGame,
  type SolvingPace,
} from "../../engine/records/history.ts";
import { median } from "../../engine/records/statistics.ts";
import type { TimeSplit } from "../../engine/replays/coach/time-split.ts";
import { Figures } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import { Coach } from "../replays/coach.tsx";
import type { Words } from "../words/en.ts";
import { LineChart } from "./chart.tsx";

export type Trends = {
  /** Those that have a pace, oldest first. */
  readonly games: readonly PastGame[];
  /** How many of the newest games `split` covers. */
  readonly coached: number;
  readonly split: TimeSplit;
};

export function TrendsCard(
  { w, trends }: { w: Words; trends: Trends },
): Html | null {
  const { games, coached, split } = trends;
  if (games.length === 0) return null;
  const say = w.coach.trends;
  const measures: {
    id: keyof SolvingPace;
    label: string;
    text(value: number): string;
  }[] = [
    { id: "rate", label: say.rate, text: (rate) => w.format.fixed(rate, 2) },
    { id: "efficiency", label: say.efficiency, text: w.format.percent },
  ];
  const valuesOf = (id: keyof SolvingPace): number[] =>
    games.map(({ pace }) => pace?.[id] ?? 0);
  return (
    <section id="trends" class="card">
      <h2>{say.title}</h2>
      <Figures
        figures={measures.map(({ id, label, text }) => {
          const value = median(valuesOf(id)) ?? 0;
          return {
            label,
            value: (
              <span data-figure={id} data-value={value}>{text(value)}</span>
            ),
          };
        })}
      />
      {games.length > 1 && measures.map(({ id, label, text }) => (
        <LineChart
          w={w}
          caption={label}
          points={valuesOf(id).map((value, i) => ({
            value,
            game: games[i].id,
          }))}
          axis={id === "rate" ? { per: 1, unit: "" } : { per: 0.01, unit: "%" }}
          text={text}
        />
      ))}
      <p class="note">{say.note(games.length, LEAST_SOLVED_BBBV)}</p>
      <Coach w={w} split={split} heading={say.causes(coached)} />
    </section>
  );
}
