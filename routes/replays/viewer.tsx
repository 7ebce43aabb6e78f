// The viewer's page and frames, for our own games and for recordings alike.
import { zValidator } from "@hono/zod-validator";
import { Hono } from "hono";
import { z } from "zod";
import { cellName } from "../../engine/board/grid.ts";
import { viewWithVerdict } from "../../engine/replays/analysis.ts";
import {
  lastStep,
  type ReplayStep,
  stepOf,
} from "../../engine/replays/replay.ts";
import { hasSolver } from "../../engine/rules/state.ts";
import { positionOf } from "../../engine/rules/view.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import { odds } from "../../engine/solver/odds.ts";
import type { Work } from "../../engine/work.ts";
import type { Html } from "../../views/parts/html.ts";
import { drawBoard } from "../../views/play/board.tsx";
import { drawFrame, STEP_LINKS } from "../../views/replays/frame.tsx";
import { ReplayPage } from "../../views/replays/page.tsx";
import {
  type Frame,
  FRAMES_PER_REQUEST,
  type ReplaySubject,
  targetCells,
} from "../../views/replays/subject.ts";
import type { Ctx, Env } from "../http/context.ts";
import { checkbox, wholeNumber } from "../http/forms.ts";
import { notFound } from "../http/refusals.ts";
import { isHtmx, page, send } from "../http/replies.tsx";
import { inSlices } from "../http/slow-work.ts";

/** The frames after a reply's first stop here, as each may be a whole board. */
const MAX_FRAMES_CHARACTERS = 1_000_000;

const viewerQuery = z.object({
  move: wholeNumber.catch(0),
  odds: checkbox.catch(undefined),
  /** The step that a program shows, so that only the changes need be sent. */
  seen: wholeNumber.optional().catch(undefined),
  /** The link that was followed, which gets the focus back. */
  via: z.enum([...STEP_LINKS, "odds"]).catch("next"),
  /** Of the game that the page shows, which may since have been played on. */
  version: wholeNumber.optional().catch(undefined),
});

/** The routes under `path`, for whatever `load` finds there. */
export function viewerRoutes(
  path: string,
  load: (c: Ctx) => Promise<ReplaySubject>,
): Hono<Env> {
  const query = zValidator("query", viewerQuery);
  return new Hono<Env>()
    .get(path, query, async (c) => {
      const { move, odds: wantsOdds, seen, via } = c.req.valid("query");
      const subject = await load(c);
      const { replay } = subject.analysis;
      const stepAt = (number: number): Promise<ReplayStep> =>
        inSlices(c, stepOf(replay, Math.min(number, lastStep(replay))));
      const frame = await inSlices(
        c,
        frameOf(subject, await stepAt(move), wantsOdds),
      );
      if (isHtmx(c)) {
        const shown = seen === undefined || wantsOdds
          ? undefined
          : await stepAt(seen);
        return send(c, await inSlices(c, drawFrame(frame, shown)));
      }
      const board = await inSlices(c, drawBoard(frame.screen));
      const screen = { ...frame.screen, focus: via };
      const visitor = c.get("caller");
      return page(
        c,
        <ReplayPage
          {...frame}
          screen={screen}
          visitor={visitor}
          board={board}
        />,
      );
    })
    .get(`${path}/frames`, query, async (c) => {
      const { move, odds: wantsOdds, version } = c.req.valid("query");
      const subject = await load(c);
      const { replay } = subject.analysis;
      const isStale = version !== undefined && version !== replay.ended.version;
      if (isStale || move > lastStep(replay)) throw notFound();
      return send(c, await inSlices(c, drawFrames(subject, move, wantsOdds)));
    });
}

function* frameOf(
  subject: ReplaySubject,
  step: ReplayStep,
  wantsOdds = false,
): Work<Frame> {
  const { options, status } = step.view;
  const showsOdds = wantsOdds && hasSolver(options);
  // The help that the player asked for is described in words, and not drawn.
  const view = {
    ...viewWithVerdict(subject.analysis, step),
    showsHint: false,
    showsOdds,
  };
  const chances = showsOdds && status !== "paused"
    ? yield* odds(positionOf(view), postBudget())
    : undefined;
  const screen = {
    ...subject.screenAt(view),
    advice: { odds: chances },
    playable: false,
    cues: targetCells(subject, step).map((cell) => cellName(options, cell)),
  };
  return { subject, step, screen };
}

/** The frames from one step to the end of its span. With odds, that one alone. */
function* drawFrames(
  subject: ReplaySubject,
  first: number,
  wantsOdds?: boolean,
): Work<Html> {
  const drawn: Html[] = [];
  let characters = 0;
  let shown: ReplayStep | undefined;
  for (const step of yield* subject.analysis.replay.stepsFrom(first)) {
    const parts = yield* drawFrame(
      yield* frameOf(subject, step, wantsOdds),
      shown,
    );
    const frame = <template data-status={step.view.status}>{parts}</template>;
    drawn.push(frame);
    if (shown) characters += String(frame).length;
    const endsSpan = (step.number + 1) % FRAMES_PER_REQUEST === 0;
    if (wantsOdds || endsSpan || characters > MAX_FRAMES_CHARACTERS) break;
    shown = step;
    yield;
  }
  return <>{drawn}</>;
}
