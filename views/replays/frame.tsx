// The parts of the replay page that change from step to step.
import { columnOf, rowOf, shiftOfRow } from "../../engine/board/grid.ts";
import { lastStep, type ReplayStep } from "../../engine/replays/replay.ts";
import { hasSolver } from "../../engine/rules/state.ts";
import type { Work } from "../../engine/work.ts";
import { scoreWords } from "../matches/duel/speech.ts";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { cellButton } from "../play/board.tsx";
import { perSecond } from "../play/game-figures.tsx";
import { MORPH } from "../play/screen.ts";
import { ShareLink } from "../play/share-link.tsx";
import { drawBoardChanges, Said } from "../play/update.tsx";
import { countsDown } from "../variants/variant-views.ts";
import { Playhead } from "./progress-chart.tsx";
import { frameWords } from "./speech.ts";
import {
  type Frame,
  type FrameProps,
  stepQuery,
  targetCells,
} from "./subject.ts";

export const STEP_LINKS = ["first", "previous", "next", "last"] as const;

/** How many moves the trail goes back. */
const TRAIL_MOVES = 5;

/** The parts that differ from `shown`, or all of them. */
export function* drawFrame(frame: Frame, shown?: ReplayStep): Work<Html> {
  const { subject, step, screen } = frame;
  // An ending also marks cells that did not change, so it needs the whole board.
  const known = step.view.result || shown?.view.result ? undefined : shown;
  const before = known && { ...known.view, showsHint: false, showsOdds: false };
  const marked = known
    ? [...targetCells(subject, known), ...targetCells(subject, step)]
    : [];
  return (
    <>
      {yield* drawBoardChanges(screen, before)}
      {marked.map((cell) => cellButton(screen, cell, MORPH))}
      {[Trail, StepLinks, SolvedBbbv, StepActions, Playhead].map((Part) => (
        <Part {...frame} swap={MORPH} />
      ))}
      <Said text={frameWords(frame)} />
    </>
  );
}

export function StepLinks({ subject, step, screen, swap }: FrameProps): Html {
  const last = lastStep(subject.analysis.replay);
  const targets = {
    first: 0,
    previous: Math.max(0, step.number - 1),
    next: Math.min(last, step.number + 1),
    last,
  };
  return (
    <div id="steps" hx-swap-oob={swap}>
      {STEP_LINKS.map((link) => (
        <a
          id={link}
          class="button"
          href={subject.path +
            stepQuery(targets[link], screen.view.showsOdds, link)}
          data-move={targets[link]}
          autofocus={screen.focus === link}
        >
          {screen.w.replay[link]}
        </a>
      ))}
    </div>
  );
}

/** The links and forms that depend on the step. */
export function StepActions({ subject, step, screen, swap }: FrameProps): Html {
  const { w, view: { options, showsOdds } } = screen;
  return (
    <div id="step-actions" hx-swap-oob={swap}>
      {hasSolver(options) && (
        <a
          id="odds"
          class="button"
          href={subject.path + stepQuery(step.number, !showsOdds, "odds")}
          autofocus={screen.focus === "odds"}
        >
          {showsOdds ? w.replay.hideOdds : w.replay.showOdds}
        </a>
      )}
      {!subject.recording && options.variant.boards !== "own" && (
        <form id="play-on" role="none" method="post" action="/games">
          <Hidden values={{ retry: screen.id, move: step.number }} />
          <button type="submit">{w.learn.undo.playOn}</button>
        </form>
      )}
      <ShareLink
        screen={screen}
        id="step-link"
        url={subject.shareUrl &&
          subject.shareUrl + stepQuery(step.number, showsOdds)}
        label={w.replay.share}
        verb={w.replay.copy}
      />
    </div>
  );
}

export function SolvedBbbv({ subject, step, screen, swap }: FrameProps): Html {
  const { w, view, view: { elapsedMs } } = screen;
  const { figures, review } = subject.analysis;
  const solved = review.solved[step.number] ?? figures.solvedBbbv;
  return (
    <p
      id="pace"
      data-used-ms={elapsedMs}
      data-limit-ms={countsDown(view) ? view.options.limitMs : undefined}
      hx-swap-oob={swap}
    >
      {view.turns ? scoreWords(w, { ...view, seat: undefined }) : (
        <>
          <span>
            {w.ending.bbbv}{" "}
            <b id="solved" data-value={solved}>
              {w.format.number(solved)} / {w.format.number(figures.bbbv)}
            </b>
          </span>{" "}
          <span>
            {w.ending.rate} <b id="rate">{perSecond(w, solved, elapsedMs)}</b>
          </span>
        </>
      )}
    </p>
  );
}

/** A line over the board that joins the last few moves. One SVG unit is one cell. */
export function Trail({ subject, step, screen, swap }: FrameProps): Html {
  const { options } = screen.view;
  const points = targetCells(subject, step, TRAIL_MOVES).reverse().map((
    cell,
  ) => ({
    x: columnOf(options, cell) + shiftOfRow(options, rowOf(options, cell)),
    y: rowOf(options, cell),
  }));
  return (
    <svg
      id="trail"
      preserveAspectRatio="none"
      viewBox={`-.5 -.5 ${options.width} ${options.height}`}
      aria-hidden="true"
      hx-swap-oob={swap}
    >
      {points.slice(1).map(({ x, y }, i) => (
        <path d={`M${points[i].x} ${points[i].y}L${x} ${y}`} />
      ))}
    </svg>
  );
}
