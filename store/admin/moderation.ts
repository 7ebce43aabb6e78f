// What the operator can take out of the hall of fame.
import { isSameName } from "../../engine/accounts/name.ts";
import type { PlayerRows } from "../../engine/records/rows.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import {
  changePlayer,
  loadPlayer,
  playerCodec,
  writePlayer,
} from "../accounts/players.ts";
import { noteRemovedNames } from "../accounts/removed-names.ts";
import { allRecords, deleteUnder, idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { OperatorError } from "../database/operator-error.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transact } from "../database/transaction.ts";
import { changeGameExpiries } from "../games/expiry.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadGame, writeGame } from "../games/games.ts";
import { renewChunks } from "../games/moves.ts";
import {
  loadPlayerRows,
  playerRowsCodec,
  replacePlayerRows,
} from "../records/rows.ts";
import { PLAYER_DATA } from "../registry.ts";

/** One player's rows in one table. */
type RowsInTable = {
  readonly player: string;
  readonly table: Table;
  readonly playerRows: PlayerRows;
};

/** What was taken out: rows, and a name from so many games' pages and players. */
export type Removal = {
  readonly rows: RowsInTable[];
  readonly games: number;
  readonly players?: number;
  /** The rows that still have the name of the one that was removed. */
  readonly remaining?: RowsInTable[];
};

async function findRows(
  transact: Transact,
  isWanted: (holding: RowsInTable) => boolean,
): Promise<RowsInTable[]> {
  const found: RowsInTable[] = [];
  for await (
    const { key, value } of allRecords(transact, "best", playerRowsCodec)
  ) {
    const [player, table] = [String(key[1]), key[2] as Table];
    const holding = { player, table, playerRows: value };
    if (isWanted(holding)) found.push(holding);
  }
  return found;
}

function gamesIn(playerRows: PlayerRows): string[] {
  const games = [playerRows, playerRows.week, playerRows.day].map((each) =>
    each?.game
  );
  return [...new Set(games)].filter((game) => game !== undefined);
}

/** Removes rows. Their games cannot enter again, but stay personal bests. */
async function dropRows(
  transact: Transact,
  rows: readonly RowsInTable[],
): Promise<void> {
  for (const { player, table, playerRows } of rows) {
    if (playerRows.isHeld) {
      await changeGameExpiries(transact, player, {
        until: playerRows.leavesAt,
        table,
      });
    }
    for (const id of gamesIn(playerRows)) {
      await transact(async (tx) => {
        const saved = await loadGame(tx, id);
        if (saved) writeGame(tx, { ...saved, isRemoved: true }, saved);
      }).catch(skipIfDamaged);
    }
    await transact(async (tx) => {
      const present = await loadPlayerRows(tx, player, table);
      replacePlayerRows(tx, player, table, present, undefined);
    });
  }
}

/** Takes a name, or any name, off a player, their games and their recordings. Counts the last two. */
async function dropName(
  transact: Transact,
  player: string,
  name?: string,
): Promise<number> {
  const matches = (given?: string): boolean =>
    given !== undefined && isSameName(given, name ?? given);
  await transact(async (tx) => {
    const record = await loadPlayer(tx, player);
    const held = [record.name, record.autoName].filter(matches);
    if (held.length > 0) {
      writePlayer(tx, player, {
        ...record,
        name: undefined,
        autoName: undefined,
      });
    }
    await noteRemovedNames(tx, player, [name, ...held]);
  });
  let count = 0;
  for (const { names } of PLAYER_DATA) {
    count += await names?.remove(transact, player, matches) ?? 0;
  }
  return count;
}

async function savedGame(transact: Transact, id: string): Promise<SavedGame> {
  const saved = await transact((tx) => loadGame(tx, id));
  if (!saved) throw new OperatorError(`There is no game ${id}.`);
  return saved;
}

// Names are removed before rows: if a command is cut off and run again, it finds
// the name by its row.

export async function removeGame(
  transact: Transact,
  id: string,
): Promise<Removal> {
  const row = await transact(async (tx) => {
    const saved = await loadGame(tx, id);
    const table = saved && tableOf(saved.game);
    const playerRows = table && await loadPlayerRows(tx, saved.player, table);
    return playerRows && { player: saved.player, table, playerRows };
  });
  if (!row || !gamesIn(row.playerRows).includes(id)) {
    throw new OperatorError(`Game ${id} has no row in the hall of fame.`);
  }
  const games = await dropName(transact, row.player, row.playerRows.name);
  // The offending game is no longer kept, and expires like any other.
  await transact(async (tx) => {
    const saved = await loadGame(tx, id);
    if (!saved) return;
    const ordinary = { ...saved, isKept: false };
    await renewChunks(tx, ordinary);
    writeGame(tx, ordinary, saved);
  });
  await dropRows(transact, [row]);
  const remaining = await findRows(
    transact,
    ({ player, table, playerRows }) =>
      isSameName(playerRows.name, row.playerRows.name) &&
      // A dry run has left the row itself in place.
      (player !== row.player || table !== row.table),
  );
  return { rows: [row], games, remaining };
}

export async function removeName(
  transact: Transact,
  name: string,
): Promise<Removal> {
  const rows = await findRows(
    transact,
    (row) => isSameName(row.playerRows.name, name),
  );
  const players = new Set(rows.map(({ player }) => player));
  for await (
    const { key, value } of allRecords(transact, "player", playerCodec)
  ) {
    if (isSameName(value.name, name) || isSameName(value.autoName, name)) {
      players.add(idOfKey(key));
    }
  }
  for (const { names } of PLAYER_DATA) {
    for await (const each of names?.all(transact) ?? []) {
      if (isSameName(each.name, name)) players.add(each.player);
    }
  }
  let games = 0;
  for (const player of players) games += await dropName(transact, player, name);
  await dropRows(transact, rows);
  return { rows, games, players: players.size };
}

/** Removes all rows and names of the player of a game. */
export async function removePlayer(
  transact: Transact,
  id: string,
): Promise<Removal> {
  const { player } = await savedGame(transact, id);
  const rows: RowsInTable[] = [];
  for (const table of TABLES) {
    const playerRows = await transact((tx) =>
      loadPlayerRows(tx, player, table)
    );
    if (playerRows) rows.push({ player, table, playerRows });
  }
  const games = await dropName(transact, player);
  await dropRows(transact, rows);
  return { rows, games };
}

export async function setBarred(
  transact: Transact,
  id: string,
  isBarred: boolean,
): Promise<void> {
  const { player } = await savedGame(transact, id);
  await transact((tx) =>
    changePlayer(tx, player, (p) => ({ ...p, isBarred: isBarred || undefined }))
  );
}

export async function clearTable(
  transact: Transact,
  table: Table,
): Promise<Removal> {
  const rows = await findRows(transact, (row) => row.table === table);
  await dropRows(transact, rows);
  // Rows whose player's copy is damaged.
  await deleteUnder(transact, keys.rows(table));
  await deleteUnder(transact, keys.rankings(table));
  return { rows, games: 0 };
}
