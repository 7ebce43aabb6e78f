// Tells the sender of a post what it did.
import type { Cell } from "../../engine/board/grid.ts";
import type { Misreading } from "../../engine/commands/parse.ts";
import type { View } from "../../engine/rules/view.ts";
import { kindView } from "../../views/matches/kinds.ts";
import { sentences } from "../../views/parts/sentences.ts";
import { cuesOf, isRoutine, soundsOf } from "../../views/play/cues.ts";
import { endFactsWords } from "../../views/play/speech/end-facts.ts";
import {
  repeatWords,
  turnWords,
  warningWords,
} from "../../views/play/speech/report.ts";
import { drawSharedUpdate } from "../../views/play/shared-update.tsx";
import {
  drawNewGame,
  drawUpdate,
  type Report,
  type UpdateProps,
} from "../../views/play/update.tsx";
import type { Ctx } from "../http/context.ts";
import { goTo, send } from "../http/replies.tsx";
import { inSlices } from "../http/slow-work.ts";
import { withFigures } from "./figures.ts";
import type { PlayedPost } from "./play-post.ts";
import { screenFor } from "./show.tsx";
import { gameVersionAt, signResult } from "./signed-result.ts";

export function statusOf({ why }: Misreading): 400 | 413 {
  return why === "too-many" ? 413 : 400;
}

/** What to tell a sender who has heard of the post's first `heard` batches. */
function reportOf(c: Ctx, played: PlayedPost, heard = 0): Report {
  const { w, settings } = c.get("caller");
  const { view, commands, advice, endFacts, match } = played;
  const results = played.results.slice(heard);
  const before = played.isOldRepeat ? view : results[0].before;
  const events = results.flatMap((result) => result.events);
  const askedStatus = events.some(({ kind }) => kind === "status");
  const said = played.isOldRepeat
    ? repeatWords(w, view, commands, events, advice)
    : sentences(w, [
      turnWords(w, before, view, events, advice),
      (!before.result || askedStatus) && endFactsWords(w, endFacts),
      match !== undefined && askedStatus && kindView(match).status(w, match),
    ]);
  return {
    said,
    cues: cuesOf(view, events),
    sounds: settings.sound ? soundsOf(before, view, events) : undefined,
    isRoutine: isRoutine(before, view, events),
  };
}

/** The first cell, if no board without guesses was found for it. */
function undealtCell({ events, commands, view }: PlayedPost): Cell | undefined {
  const refused = commands[
    events.findIndex((event) =>
      event.kind === "refused" && event.why === "no-board-found"
    )
  ];
  return refused && "cell" in refused && !view.dealt ? refused.cell : undefined;
}

/**
 * The views of which the page shows one when the reply arrives: it may by then
 * have had the replies to some of the earlier batches. None, if the page was
 * out of date or somebody else has changed the game since.
 */
function possiblyShown(played: PlayedPost, seen?: number): View[] {
  const { post, before, view, results } = played;
  if (!post.mayOverlap) return seen === before.version ? [before] : [];
  const isUnbroken = results.every(({ versionAfter }, i) =>
    versionAfter === (results[i + 1]?.before ?? view).version
  );
  const views = results.map((result) => result.before);
  return isUnbroken && views[0].version === seen ? views : [];
}

/** Sets the headers that go with a post's result, and gives what to draw. */
async function updateFor(c: Ctx, played: PlayedPost): Promise<UpdateProps> {
  const { post, before, view, results, advice, back } = played;
  const update = {
    screen: screenFor(c, played, view, advice),
    undealt: undealtCell(played),
    endFacts: await withFigures(c, played),
    back,
  };
  const earlier = post.mayOverlap ? results.map((each) => each.before) : [];
  if ([before, ...earlier].some(({ status }) => status !== view.status)) {
    c.header("Game-Status", view.status);
  }
  c.header("Game-Version", String(view.version));
  if (post.mayOverlap) {
    const reports = results.map((_, heard) => reportOf(c, played, heard));
    return { ...update, reports };
  }
  const { said, cues, sounds, isRoutine } = reportOf(c, played);
  if (cues.length > 0) c.header("Game-Cues", cues.join(" "));
  if (sounds) c.header("Game-Sounds", sounds.join(" "));
  if (isRoutine) c.header("Game-Routine", "true");
  return { ...update, said };
}

/** The reply to the later post holds all that this one's would. */
function needsNoReply({ post, isOvertaken }: PlayedPost): boolean {
  return isOvertaken && post.mayOverlap === true;
}

/** Answers htmx with the parts that changed since the version that its page shows. */
export async function sendChanges(
  c: Ctx,
  played: PlayedPost,
): Promise<Response> {
  if (needsNoReply(played)) return c.body(null, 204);
  const { seen } = played.post;
  const update = await updateFor(c, played);
  const drawing = played.view.seating
    ? drawSharedUpdate(update, seen)
    : drawUpdate({ ...update, shown: possiblyShown(played, seen) });
  return send(c, await inSlices(c, drawing));
}

/** Answers htmx with all that differs from one game to the next. */
export async function sendNewGame(
  c: Ctx,
  played: PlayedPost,
): Promise<Response> {
  if (needsNoReply(played)) return c.body(null, 204);
  const { view } = played;
  const views = possiblyShown(played, 0);
  const isBlank = views[0]?.moves === 0 && view.options.source.kind === "dealt";
  c.header("Game-Status", view.status);
  const update = { ...await updateFor(c, played), board: isBlank ? views : [] };
  return send(c, await inSlices(c, drawNewGame(update)));
}

/** Sends a plain form back to the game, with the result and what it keeps. */
export function redirectToGame(
  c: Ctx,
  played: PlayedPost,
  query: URLSearchParams,
): Response {
  const caller = c.get("caller");
  const { saved: { id }, view, events, post, match } = played;
  const { said, cues, isRoutine } = reportOf(c, played);
  const news = match &&
    kindView(match).newsSince?.(caller.w, match, view, post.saw ?? post.seen);
  const flash = {
    said: sentences(caller.w, [said, news ?? false]) +
      warningWords(caller.w, view, events),
    cues: cues.length > 0 ? [...cues] : undefined,
    undealt: undealtCell(played),
    isEnding: view.result && isRoutine,
  };
  query.set(
    "said",
    signResult(caller, gameVersionAt(id, view, c.get("services").now()), flash),
  );
  return goTo(c, `/games/${id}?${query}`);
}
