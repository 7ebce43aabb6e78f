// Games that outlast the usual 90 days, because a best or a row links to them.
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { batchesUnder, idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { expiryOf, type SavedGame } from "./game-record.ts";
import { loadGame, writeGame } from "./games.ts";
import { loadChunks, renewChunks } from "./moves.ts";

/**
 * Makes a game last until a date, or without one for ever. The caller writes
 * it.
 */
export async function extendGameLife(
  tx: Transaction,
  saved: SavedGame,
  keptUntil?: number,
): Promise<SavedGame> {
  const after = { ...saved, isKept: true, keptUntil };
  // Both branches read the chunks, and so throw if the replay is damaged.
  if (expiryOf(after) === expiryOf(saved)) await loadChunks(tx, saved);
  else await renewChunks(tx, after);
  return after;
}

/**
 * Moves a player's kept games from one expiry to another. An absent date means
 * never.
 */
export async function changeGameExpiries(
  transact: Transact,
  player: string,
  { from, until, table }: { from?: number; until?: number; table?: Table },
): Promise<void> {
  for await (const entries of batchesUnder(transact, keys.owned(player), 500)) {
    for (const { key, value } of entries) {
      if (Object(value).expiresAt !== from) continue;
      await transact(async (tx) => {
        const saved = await loadGame(tx, idOfKey(key));
        if (!saved?.isKept || (table && tableOf(saved.game) !== table)) return;
        writeGame(tx, await extendGameLife(tx, saved, until), saved);
      }).catch(skipIfDamaged);
    }
  }
}
