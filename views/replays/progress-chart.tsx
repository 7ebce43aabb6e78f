// The chart of the 3BV solved over time. It is 100 units each way.
import { timeAt } from "../../engine/replays/replay.ts";
import type { Html } from "../parts/html.ts";
import { sentences } from "../parts/sentences.ts";
import type { Frame, FrameProps, ReplaySubject } from "./subject.ts";

/** A step's x coordinate in the chart. */
function xOf({ analysis: { replay } }: ReplaySubject, number: number): number {
  const share = timeAt(replay, number) / replay.clockMs;
  return Math.round(1000 * (share || 0)) / 10;
}

export function ProgressChart(frame: Frame): Html | null {
  const { subject, screen: { w } } = frame;
  const { replay, figures, review, timeline } = subject.analysis;
  // Nobody clears the board of a game in turns.
  if (replay.ended.turns) return null;
  // The line stops short of the top, where it could not be told from the edge.
  const scale = 95 / Math.max(1, ...timeline);
  const line = timeline.map((solved, part) =>
    `L${100 * part / (timeline.length - 1)} ${
      (100 - scale * solved).toFixed(1)
    }`
  ).join("");
  const guesses = new Set(
    [...review.guesses?.found.keys() ?? []].map((move) => xOf(subject, move)),
  );
  const summary = w.replay.progress(
    figures.solvedBbbv,
    figures.bbbv,
    w.units.margin(replay.ended.elapsedMs),
  );
  return (
    <figure id="progress">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="solved" d={`M0 100${line}V100z`} />
        <path
          class="guesses"
          d={[...guesses].map((x) => `M${x} 0v14`).join("")}
        />
        <Playhead {...frame} />
      </svg>
      <figcaption class="note">
        {sentences(w, [summary, guesses.size > 0 && w.replay.ticks])}
      </figcaption>
    </figure>
  );
}

/** It is a nested `svg`, because htmx cannot swap in a bare `path`. */
export function Playhead({ subject, step, swap }: FrameProps): Html | null {
  if (step.view.turns) return null;
  return (
    <svg id="playhead" hx-swap-oob={swap}>
      <path d={`M${xOf(subject, step.number)} 0v100`} />
    </svg>
  );
}
