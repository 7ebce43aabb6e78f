import type { Child } from "hono/jsx";
import { MODES } from "../../engine/rules/modes.ts";
import { countsDown, type View } from "../../engine/rules/view.ts";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { Clock } from "./header.tsx";
import { cue, type PartProps } from "./screen.ts";

const READOUTS = ["round", "lives", "score", "suits", "detectors"] as const;
type Counted = typeof READOUTS[number];

export function readoutsOf({ options, round }: View): readonly Counted[] {
  return MODES[options.mode].scored ? READOUTS.slice(round ? 0 : 1) : [];
}

export function countOf(
  view: View,
  id: Counted,
): number {
  return id === "suits" ? Math.max(0, view.lives - 1) : view[id] ?? 0;
}

export function Readout(
  { screen, swap, id }: PartProps & { id: Counted },
): Html {
  const value = countOf(screen.view, id);
  return (
    <b id={id} data-value={value} data-cue={cue(screen, id)} hx-swap-oob={swap}>
      {screen.w.format.number(value)}
    </b>
  );
}

/** The information area of the modes that are played for points. */
export function Information({ screen }: PartProps): Html {
  const { w, view } = screen;
  const entry = (id: string, label: string, value: Child): Html => (
    <div class={id}>
      <dt>
        <Icon name={id === "round" ? "flag" : id} />
        <span>{label}</span>
      </dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <section class="information" aria-label={w.game.information}>
      <dl>
        {view.round
          ? entry(
            "round",
            w.expedition.round,
            <Readout screen={screen} id="round" />,
          )
          : entry(
            "player",
            w.game.player,
            <bdi>{screen.name ?? w.game.anonymous}</bdi>,
          )}
        {entry(
          "time",
          countsDown(view) ? w.expedition.timeLeft : w.game.clock,
          <Clock screen={screen} />,
        )}
        {(["lives", "score", "suits", "detectors"] as const).map((id) =>
          entry(id, w.game[id], <Readout screen={screen} id={id} />)
        )}
      </dl>
    </section>
  );
}
