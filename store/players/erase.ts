import { TABLES } from "../../engine/rules/tables.ts";
import { deleteGame } from "../games/games.ts";
import { eraseLearning } from "../games/learning.ts";
import type { Database } from "../kv/database.ts";
import { keys } from "../kv/keys.ts";
import type { Transaction } from "../kv/transaction.ts";
import { dropRow, playersRow } from "./tables.ts";

const GAMES_AT_ONCE = 25;
const DELETES_AT_ONCE = 500;

/**
 * Deletes all that is stored about a player. What points to a record goes
 * after the record, so an erasure that is cut off can simply be run again.
 */
export async function erasePlayer(
  db: Database,
  now: number,
  player: string,
): Promise<void> {
  const deleteAll = async (doomed: Deno.KvKey[]): Promise<void> => {
    for (let at = 0; at < doomed.length; at += DELETES_AT_ONCE) {
      await db.transact(now, (tx) => {
        doomed.slice(at, at + DELETES_AT_ONCE).forEach((key) => tx.delete(key));
        return Promise.resolve();
      });
    }
  };

  for (;;) {
    const owned = await db.transact(
      now,
      (tx) => keysUnder(tx, keys.owned(player), GAMES_AT_ONCE),
    );
    if (owned.length === 0) break;
    const ids = owned.map((key) => String(key.at(-1)));
    await Promise.all(
      ids.map((id) => db.transact(now, (tx) => deleteGame(tx, id))),
    );
    const chunks = await Promise.all(
      ids.map((id) => db.transact(now, (tx) => keysUnder(tx, keys.chunks(id)))),
    );
    const paused = ids.map((id) => [...keys.paused(player), id]);
    await deleteAll([...chunks.flat(), ...paused, ...owned]);
  }

  for (const table of TABLES) {
    await db.transact(now, async (tx) => {
      const row = await playersRow(tx, player, table);
      if (row) dropRow(tx, player, table, row);
    });
  }
  const statistics = TABLES.map((table) => [...keys.statistics(player), table]);
  await deleteAll([...statistics, keys.player(player)]);
  await db.transact(now, (tx) => Promise.resolve(eraseLearning(tx, player)));
}

async function keysUnder(
  tx: Transaction,
  prefix: Deno.KvKey,
  limit?: number,
): Promise<Deno.KvKey[]> {
  return (await tx.entries({ prefix }, limit)).map((entry) => entry.key);
}
