import type { Child } from "hono/jsx";
import type { View } from "../../engine/rules/view.ts";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { Clock } from "./header.tsx";
import { cue, type PartProps } from "./screen.ts";

export const READOUTS = ["lives", "score", "suits", "detectors"] as const;

export function countOf(
  view: View,
  id: typeof READOUTS[number],
): number {
  return id === "suits" ? Math.max(0, view.lives - 1) : view[id];
}

export function Readout(
  { screen, swap, id }: PartProps & { id: typeof READOUTS[number] },
): Html {
  const value = countOf(screen.view, id);
  return (
    <b id={id} data-value={value} data-cue={cue(screen, id)} hx-swap-oob={swap}>
      {screen.w.format.number(value)}
    </b>
  );
}

/** The information area of Secret Weapons. */
export function Information({ screen }: PartProps): Html {
  const { w } = screen;
  const entry = (id: string, label: string, value: Child): Html => (
    <div class={id}>
      <dt>
        <Icon name={id} />
        <span>{label}</span>
      </dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <section class="information" aria-label={w.game.information}>
      <dl>
        {entry(
          "player",
          w.game.player,
          <bdi>{screen.name ?? w.game.anonymous}</bdi>,
        )}
        {entry("time", w.game.clock, <Clock screen={screen} />)}
        {READOUTS.map((id) =>
          entry(id, w.game[id], <Readout screen={screen} id={id} />)
        )}
      </dl>
    </section>
  );
}
