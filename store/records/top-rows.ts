// The top rows of a table never expire, even if their players came only once.
import { LASTING_RANKS } from "../../engine/records/places.ts";
import type { Transact } from "../database/transaction.ts";
import { keepGames } from "../games/expiry.ts";
import { peekGames } from "../games/games.ts";
import {
  firstRows,
  lifeOf,
  loadPlaces,
  type Ranking,
  writePlaces,
} from "./rows.ts";

/** So far below the lasting ranks are rows looked for that have been pushed out. */
const PUSHED_OUT = 20;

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
