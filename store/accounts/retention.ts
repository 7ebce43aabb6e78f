// How long a player's records last. Those of someone who has come only once
// expire. A return makes them permanent, and a lasting rank does so for a row
// and its games. Each job changes what called for it last, so that one that is
// cut off is called for again.
import { LASTING_RANKS } from "../../engine/records/places.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import { batchesUnder, idIn } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { unlessDamaged } from "../database/record.ts";
import type { Transact } from "../database/transaction.ts";
import { kept, loadGame, peekGames, writeGame } from "../games/games.ts";
import {
  firstRows,
  lifeOf,
  loadPlaces,
  type Ranking,
  writePlaces,
} from "../records/rows.ts";
import { renewAccount } from "./accounts.ts";
import {
  isStored,
  loadPlayer,
  loadStatistics,
  putStatistics,
  writePlayer,
} from "./players.ts";

/** So far below the lasting ranks are rows looked for that have been pushed out. */
const PUSHED_OUT = 20;

/** Moves the date of a player's kept games, in one table or in all. */
export async function keepGames(
  transact: Transact,
  player: string,
  { from, until, table }: { from?: number; until?: number; table?: Table },
): Promise<void> {
  for await (const entries of batchesUnder(transact, keys.owned(player), 500)) {
    for (const { key, value } of entries) {
      if (Object(value).expiresAt !== from) continue;
      await transact(async (tx) => {
        const saved = await loadGame(tx, idIn(key));
        if (!saved?.isKept || (table && tableOf(saved.game) !== table)) return;
        writeGame(tx, await kept(tx, saved, until), saved);
      }).catch(unlessDamaged);
    }
  }
}

/** Makes a player's records permanent. */
export async function keepForGood(
  transact: Transact,
  id: string,
): Promise<void> {
  const { leavesAt } = await transact((tx) => loadPlayer(tx, id));
  if (leavesAt === undefined) return;
  await keepGames(transact, id, { from: leavesAt });
  for (const table of TABLES) {
    await transact(async (tx) => {
      const statistics = await loadStatistics(tx, id, table);
      if (statistics.games > 0) putStatistics(tx, id, table, statistics);
      const places = await loadPlaces(tx, id, table);
      if (!places) return;
      const { leavesAt: _date, isHeld: _isHeld, ...lasting } = places;
      writePlaces(tx, id, table, places, lasting);
    });
  }
  await transact(async (tx) => {
    const { leavesAt: _date, ...player } = await loadPlayer(tx, id);
    // Without a record, the player has been erased meanwhile.
    if (!await isStored(tx, id)) return;
    writePlayer(tx, id, player);
    await renewAccount(tx, id);
  });
}

/** Lets the rows that have risen into the lasting ranks stay, and the fallen go. */
export async function holdTheTop(
  transact: Transact,
  ranking: Ranking,
): Promise<void> {
  const { table } = ranking;
  const rows = await transact((tx) =>
    firstRows(tx, ranking, LASTING_RANKS + PUSHED_OUT)
  );
  for (const [above, row] of rows.entries()) {
    const isHeld = above < LASTING_RANKS || undefined;
    if (row.leavesAt === undefined || row.isHeld === isHeld) continue;
    const [saved] = await transact((tx) => peekGames(tx, [row.game]));
    if (!saved) continue;
    const until = lifeOf({ ...row, isHeld });
    await keepGames(transact, saved.player, {
      from: lifeOf(row),
      until,
      table,
    });
    await transact(async (tx) => {
      const places = await loadPlaces(tx, saved.player, table);
      if (places?.game !== row.game) return;
      writePlaces(tx, saved.player, table, places, { ...places, isHeld });
    });
  }
}
