import { isShared } from "../../engine/matches/shared.ts";
import { figuresOf, type PlayFigures } from "../../engine/replays/figures.ts";
import { skipIfUnreadable } from "../../store/database/record.ts";
import type { EndFacts } from "../../views/play/end-panel.tsx";
import type { Ctx } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";
import type { Scene } from "./scene.ts";
import { movesOf } from "./stored-moves.ts";

/**
 * The end panel's facts, with the figures that are worked out from the moves.
 * Call it after the commit, when all the moves are stored.
 */
export async function withFigures(
  c: Ctx,
  { saved, endFacts }: Scene,
): Promise<(EndFacts & { figures?: PlayFigures }) | undefined> {
  // A shared game ends for many at once, so its figures are left to its replay.
  if (!endFacts || !saved.game.field || isShared(saved.game)) return endFacts;
  // A game whose moves are damaged still has its result.
  const moves = await movesOf(c, saved).catch(skipIfUnreadable);
  const figures = moves && await inSlices(c, figuresOf(saved.game, moves));
  return { ...endFacts, figures };
}
