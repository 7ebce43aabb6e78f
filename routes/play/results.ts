// Tells the sender of a post what it did.
import type { Cell } from "../../engine/board/grid.ts";
import type { Misreading } from "../../engine/commands/parse.ts";
import { standingsWords } from "../../views/matches/speech.ts";
import { sentences } from "../../views/parts/sentences.ts";
import { cuesOf, isRoutine, soundsOf } from "../../views/play/cues.ts";
import {
  repeatWords,
  turnWords,
  warningWords,
} from "../../views/play/speech/report.ts";
import {
  drawNewGame,
  drawUpdate,
  type UpdateProps,
} from "../../views/play/update.tsx";
import { rankWords } from "../../views/records/speech.ts";
import type { Ctx } from "../http/context.ts";
import { goTo, send } from "../http/replies.tsx";
import { inSlices } from "../http/slow-work.ts";
import { withFigures } from "./figures.ts";
import { writeFlash } from "./flash.ts";
import type { PlayedPost } from "./play-post.ts";
import { screenFor } from "./show.tsx";

export function statusOf({ why }: Misreading): 400 | 413 {
  return why === "too-many" ? 413 : 400;
}

function saidOf(c: Ctx, played: PlayedPost): string {
  const { w } = c.get("caller");
  const { toldFrom, view, commands, events, advice, endFacts } = played;
  if (!toldFrom) return repeatWords(w, view, commands, events, advice);
  const askedStatus = events.some(({ kind }) => kind === "status");
  return sentences(w, [
    turnWords(w, toldFrom, view, events, advice),
    (!toldFrom.result || askedStatus) && rankWords(w, endFacts?.entry),
    played.race !== undefined && askedStatus &&
    standingsWords(w, played.race),
  ]);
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

/** Sets the headers that go with a post's result, and gives what to draw. */
async function updateFor(c: Ctx, played: PlayedPost): Promise<UpdateProps> {
  const { view, events, advice, back } = played;
  const endFacts = await withFigures(c, played);
  const cues = cuesOf(view, events);
  if (cues.length > 0) c.header("Game-Cues", cues.join(" "));
  const { toldFrom = view } = played;
  if (c.get("caller").settings.sound) {
    c.header("Game-Sounds", soundsOf(toldFrom, view, events).join(" "));
  }
  if (isRoutine(toldFrom, view, events)) c.header("Game-Routine", "true");
  if (view.status !== played.before.status) {
    c.header("Game-Status", view.status);
  }
  c.header("Game-Version", String(view.version));
  return {
    screen: screenFor(c, played, view, advice),
    said: saidOf(c, played),
    undealt: undealtCell(played),
    endFacts,
    back,
  };
}

/** Answers htmx with the parts that changed since the version `seen`. */
export async function sendChanges(
  c: Ctx,
  played: PlayedPost,
  seen?: number,
): Promise<Response> {
  const shown = seen === played.before.version ? played.before : undefined;
  return send(
    c,
    await inSlices(c, drawUpdate({ ...await updateFor(c, played), shown })),
  );
}

/** Answers htmx with all that differs from one game to the next. */
export async function sendNewGame(
  c: Ctx,
  played: PlayedPost,
): Promise<Response> {
  const { before, view } = played;
  const blank = before.moves === 0 && before.options.source.kind === "dealt"
    ? before
    : undefined;
  c.header("Game-Status", view.status);
  return send(
    c,
    await inSlices(c, drawNewGame({ ...await updateFor(c, played), blank })),
  );
}

/** Sends a plain form back to the game, with the result and what it keeps. */
export function sendOn(
  c: Ctx,
  played: PlayedPost,
  query: URLSearchParams,
): Response {
  const caller = c.get("caller");
  const { saved: { id }, view, events } = played;
  const cues = cuesOf(view, events);
  const flash = {
    said: saidOf(c, played) + warningWords(caller.w, view, events),
    cues: cues.length > 0 ? cues : undefined,
    undealt: undealtCell(played),
  };
  query.set("said", writeFlash(caller, { id, version: view.version }, flash));
  return goTo(c, `/games/${id}?${query}`);
}
