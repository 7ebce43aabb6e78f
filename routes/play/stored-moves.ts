import type { TimedMove } from "../../engine/rules/move.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { type Ctx, transact } from "../http/context.ts";
import { yieldToOthers } from "../http/slow-work.ts";

/** More moves than this are slow even to unpack. */
const LONG_GAME = 2000;

export async function movesOf(c: Ctx, saved: SavedGame): Promise<TimedMove[]> {
  const isLong = saved.game.moves > LONG_GAME;
  if (isLong) await c.get("enterSlowLane")();
  const moves = await transact(c, (tx) => loadMoves(tx, saved));
  if (isLong) await yieldToOthers(c);
  return moves;
}
