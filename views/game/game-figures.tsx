import { MODES } from "../../engine/rules/options.ts";
import { Figures } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "./screen.ts";

export function GameFigures({ screen: { w, view } }: PartProps): Html {
  const { elapsedMs, clicks, options } = view;
  const { bbbv = 0, solvedBbbv = 0 } = view.result ?? {};
  const { format: f } = w;
  const solved = solvedBbbv < bbbv ? `${f.number(solvedBbbv)} / ` : "";
  return (
    <Figures
      figures={[
        ...MODES[options.mode].scored
          ? [{ label: w.game.score, value: f.number(view.score) }]
          : [],
        { label: w.ending.time, value: w.units.time(elapsedMs) },
        {
          label: w.ending.bbbv,
          value: (
            <span id="bbbv" data-value={bbbv}>{solved + f.number(bbbv)}</span>
          ),
        },
        {
          label: w.ending.rate,
          value: elapsedMs ? f.fixed(solvedBbbv * 1000 / elapsedMs, 2) : w.none,
        },
        { label: w.ending.clicks, value: f.number(clicks) },
        {
          label: w.ending.efficiency,
          value: clicks ? f.percent(solvedBbbv / clicks) : w.none,
        },
      ]}
    />
  );
}
