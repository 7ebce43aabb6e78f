// "Retry this board" races the earlier try, whose progress moves as it did.
import {
  finishMs,
  isStillRunning,
  type Pace,
  percentAt,
  percentOpen,
} from "../../../engine/matches/pace.ts";
import { ghostOf } from "../../../engine/rules/source.ts";
import type { View } from "../../../engine/rules/view.ts";
import type { Html } from "../../parts/html.ts";
import { MORPH, type PartProps, type Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import { MatchNews } from "../news.tsx";
import { Runner } from "./runner.tsx";

type GhostProps = { w: Words; view: View; ghost: Pace };
type Run = { readonly percent: number; readonly timeMs?: number };

/** The ghost starts with the player's clock, and shows its whole run once they are done. */
function ghostRun({ view, ghost }: GhostProps): Run {
  if (view.status === "ready") return { percent: 0 };
  const percent = percentAt(ghost, view.result ? Infinity : view.elapsedMs);
  return { percent, timeMs: percent === 100 ? finishMs(ghost) : undefined };
}

function ownRun({ options, score, status, elapsedMs }: View): Run {
  return {
    percent: percentOpen(options, score),
    timeMs: status === "won" ? elapsedMs : undefined,
  };
}

function resultWords(w: Words, { percent, timeMs }: Run): string {
  return timeMs === undefined
    ? w.format.percent(percent / 100)
    : w.units.time(timeMs);
}

/** It is spoken at every change, so it tells only of the ghost's end and the player's. */
function ghostNews({ w, view, ghost }: GhostProps): string {
  const say = w.race.ghost;
  const timeMs = finishMs(ghost);
  if (view.status === "won" && timeMs !== undefined) {
    const margin = w.units.margin(Math.abs(view.elapsedMs - timeMs));
    if (view.elapsedMs === timeMs) return say.tied;
    return view.elapsedMs < timeMs ? say.faster(margin) : say.slower(margin);
  }
  if (ownRun(view).percent > ghost.length) return say.further;
  if (view.status === "ready" || isStillRunning(ghost, view.elapsedMs)) {
    return "";
  }
  return timeMs === undefined
    ? say.stopped
    : say.finished(w.units.time(timeMs));
}

function Runners({ swap, ...props }: GhostProps & { swap?: Swap }): Html {
  const { w, view } = props;
  const [own, earlier] = [ownRun(view), ghostRun(props)];
  const isAhead = own.percent > earlier.percent ||
    (own.percent === earlier.percent &&
      (own.timeMs ?? 0) <= (earlier.timeMs ?? 0));
  return (
    <ol id="racers" hx-swap-oob={swap}>
      <Runner
        rank={isAhead ? 1 : 2}
        percent={own.percent}
        result={resultWords(w, own)}
        isOwn
      >
        <bdi>{w.match.you}</bdi>
      </Runner>
      <Runner
        rank={isAhead ? 2 : 1}
        percent={earlier.percent}
        result={resultWords(w, earlier)}
      >
        <bdi>{w.race.ghost.name}</bdi>
      </Runner>
    </ol>
  );
}

export function GhostPanel(
  { screen: { w, id, view, playable } }: PartProps,
): Html | null {
  const ghost = ghostOf(view.options);
  if (!ghost || !playable) return null;
  return (
    <section
      id="ghost"
      class="information racing"
      data-game={id}
      aria-label={w.race.standings}
    >
      <Runners w={w} view={view} ghost={ghost} />
      <MatchNews text={ghostNews({ w, view, ghost })} />
    </section>
  );
}

export function GhostChanges({ screen: { w, view } }: PartProps): Html | null {
  const ghost = ghostOf(view.options);
  if (!ghost) return null;
  return (
    <>
      <Runners w={w} view={view} ghost={ghost} swap={MORPH} />
      <MatchNews text={ghostNews({ w, view, ghost })} swap={MORPH} />
    </>
  );
}

/** What `status` adds. */
export function ghostStatus(w: Words, view: View): string[] {
  const ghost = ghostOf(view.options);
  if (!ghost) return [];
  const [own, earlier] = [ownRun(view), ghostRun({ w, view, ghost })];
  return [w.race.ghost.status(resultWords(w, own), resultWords(w, earlier))];
}
