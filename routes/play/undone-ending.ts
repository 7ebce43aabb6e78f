// An undo can take back a practice game's ending after its links were shared.
// Until the game ends again, those links show it as it was at that ending.
import { movesToUndoneEnding, replayed } from "../../engine/replays/replay.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { packMoves } from "../../store/games/packing.ts";
import type { Ctx } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";
import { movesOf } from "./stored-moves.ts";

export type ShownGame = SavedGame & { readonly isEndingUndone?: true };

/**
 * A running game as it was at its last ending, if it has had one. That gives
 * away no mines: they were open to anyone then. The copy must never be stored.
 */
export async function atUndoneEnding(
  c: Ctx,
  saved: SavedGame,
): Promise<ShownGame | undefined> {
  // An undo counts as help, so the moves of other games need not be read.
  if (saved.game.result || !saved.game.helped) return undefined;
  const all = await movesOf(c, saved).catch(skipIfDamaged) ?? [];
  const count = await inSlices(c, movesToUndoneEnding(saved.game, all));
  if (count === undefined) return undefined;
  const moves = all.slice(0, count);
  const game = await inSlices(c, replayed(saved.game, moves));
  return {
    ...saved,
    game,
    isEndingUndone: true,
    chunks: 0,
    tail: Uint8Array.from(packMoves(moves, 0)),
  };
}
