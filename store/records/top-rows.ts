// The top rows of a table never expire, even if their players came only once.
import { PERMANENT_RANKS } from "../../engine/records/rows.ts";
import type { Transact } from "../database/transaction.ts";
import { changeGameExpiries } from "../games/expiry.ts";
import { peekGames } from "../games/games.ts";
import {
  firstRows,
  loadPlayerRows,
  type Ranking,
  replacePlayerRows,
  rowExpiry,
} from "./rows.ts";

/** How far below the permanent ranks to look for rows that have dropped out. */
const PUSHED_OUT = 20;

/**
 * Makes the rows in the top ranks permanent, and lets those that dropped out
 * expire again.
 */
export async function keepTopRows(
  transact: Transact,
  ranking: Ranking,
): Promise<void> {
  const { table } = ranking;
  const rows = await transact((tx) =>
    firstRows(tx, ranking, PERMANENT_RANKS + PUSHED_OUT)
  );
  for (const [above, row] of rows.entries()) {
    const isHeld = above < PERMANENT_RANKS || undefined;
    if (row.leavesAt === undefined || row.isHeld === isHeld) continue;
    const [saved] = await transact((tx) => peekGames(tx, [row.game]));
    if (!saved) continue;
    const until = rowExpiry({ ...row, isHeld });
    await changeGameExpiries(transact, saved.player, {
      from: rowExpiry(row),
      until,
      table,
    });
    await transact(async (tx) => {
      const playerRows = await loadPlayerRows(tx, saved.player, table);
      if (playerRows?.game !== row.game) return;
      replacePlayerRows(tx, saved.player, table, playerRows, {
        ...playerRows,
        isHeld,
      });
    });
  }
}
