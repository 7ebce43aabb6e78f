// What brings a page up to date that has made no move: for its poll, or its stream.
import { lastMovedAt } from "../../engine/rules/seating.ts";
import { see } from "../../engine/rules/view.ts";
import { MatchChanges } from "../../views/matches/game-parts.tsx";
import type { Html } from "../../views/parts/html.ts";
import { sentences } from "../../views/parts/sentences.ts";
import { Clock } from "../../views/play/clock.tsx";
import { MORPH } from "../../views/play/screen.ts";
import { drawSharedUpdate } from "../../views/play/shared-update.tsx";
import { endFactsWords } from "../../views/play/speech/end-facts.ts";
import {
  gameStateWords,
  greetingWords,
} from "../../views/play/speech/events.ts";
import { drawUpdate } from "../../views/play/update.tsx";
import type { Ctx } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";
import { withFigures } from "./figures.ts";
import type { Scene } from "./scene.ts";
import { screenFor, screenOf } from "./show.tsx";

/** What a page says of itself: its version, and whether somebody is at it. */
type Page = { readonly seen?: number; readonly awake?: boolean };

export async function drawCatchUp(
  c: Ctx,
  scene: Scene,
  { seen, awake }: Page,
): Promise<Html> {
  const { saved: { game }, seat, back } = scene;
  if (seen === undefined || seen === game.version) {
    const view = see(game, c.get("services").now(), seat);
    const screen = { ...screenFor(c, scene, view), awake, seen };
    return (
      <>
        <Clock screen={screen} swap={MORPH} />
        <MatchChanges screen={screen} />
      </>
    );
  }
  const screen = { ...await screenOf(c, scene), awake };
  const { w, view, advice } = screen;
  // The page's last message is about a game that has since changed.
  const said = sentences(w, [
    seen >= 0 && seen < (view.round?.since ?? 0) &&
    w.expedition.pickedElsewhere,
    gameStateWords(w, view, advice) || greetingWords(w, view),
    endFactsWords(w, scene.endFacts),
  ]);
  const update = { screen, endFacts: await withFigures(c, scene), back };
  if (!view.seating) return inSlices(c, drawUpdate({ ...update, said }));
  // A partner's move must not take the place of the player's own result.
  const newsAt = view.turns ? view.version : view.seating.statusSince;
  const isNews = seen < newsAt && lastMovedAt(view.seating, seat) < newsAt;
  return inSlices(
    c,
    drawSharedUpdate({ ...update, said: isNews ? said : undefined }, seen),
  );
}
