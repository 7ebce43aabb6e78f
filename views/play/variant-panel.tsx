import type { Child } from "hono/jsx";
import { playerRatingOf } from "../../engine/learn/puzzles/rating.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import type { ReadoutName } from "../variants/variant-view.ts";
import { countsDown, variantView } from "../variants/variant-views.ts";
import { Clock } from "./clock.tsx";
import { cueAttribute, type PartProps } from "./screen.ts";

export function readoutValue(view: View, id: ReadoutName): number {
  if (id === "round") return view.round?.number ?? 1;
  if (id === "rating") return playerRatingOf(view);
  return id === "suits" ? Math.max(0, view.lives - 1) : view[id];
}

export function Readout(
  { screen, swap, id }: PartProps & { id: ReadoutName },
): Html {
  const value = readoutValue(screen.view, id);
  return (
    <b
      id={id}
      data-value={value}
      data-cue={cueAttribute(screen, id)}
      hx-swap-oob={swap}
    >
      {id === "rating" ? value : screen.w.format.number(value)}
    </b>
  );
}

/** The panel above the board, with the clock and the variant's counts. */
export function VariantPanel({ screen }: PartProps): Html {
  const { w, view } = screen;
  const { readouts } = variantView(view.options);
  const entry = (id: string, label: string, value: Child): Html => (
    <div class={id}>
      <dt>
        <Icon name={id === "round" ? "flag" : id} />
        <span>{label}</span>
      </dt>
      <dd>{value}</dd>
    </div>
  );
  const readout = (id: ReadoutName): Html =>
    entry(id, w.game[id], <Readout screen={screen} id={id} />);
  const name = <bdi>{screen.name ?? w.game.anonymous}</bdi>;
  const timeLabel = countsDown(view) ? w.game.timeLeft : w.game.clock;
  return (
    <section class="information" aria-label={w.game.information}>
      <dl>
        {readouts.includes("round")
          ? readout("round")
          : entry("player", w.game.player, name)}
        {entry("time", timeLabel, <Clock screen={screen} />)}
        {readouts.filter((id) => id !== "round").map(readout)}
      </dl>
    </section>
  );
}
