import { figuresOf, type PlayFigures } from "../../engine/analysis/figures.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { unlessUnreadable } from "../../store/kv/record.ts";
import type { EndFacts } from "../../views/game/end-panel.tsx";
import { type Ctx, transact } from "../http/context.ts";
import { giveWay, inSlices } from "../http/slow-work.ts";
import type { Scene } from "./scene.ts";

/** More moves than this are slow even to unpack. */
const LONG_GAME = 2000;

export async function movesOf(c: Ctx, saved: SavedGame): Promise<TimedMove[]> {
  const isLong = saved.game.moves > LONG_GAME;
  if (isLong) await c.get("slowDown")();
  const moves = await transact(c, (tx) => loadMoves(tx, saved));
  if (isLong) await giveWay(c);
  return moves;
}

/**
 * A scene's facts, with the figures that take its moves. Only once a post is
 * committed can all of those be read.
 */
export async function withFigures(
  c: Ctx,
  { saved, endFacts }: Scene,
): Promise<(EndFacts & { figures?: PlayFigures }) | undefined> {
  if (!endFacts || !saved.game.field) return endFacts;
  // A game whose moves are damaged still has its result.
  const moves = await movesOf(c, saved).catch(unlessUnreadable);
  const figures = moves && await inSlices(c, figuresOf(saved.game, moves));
  return { ...endFacts, figures };
}
