// What the operator can take out of the hall of fame.
import { isSameName } from "../../engine/accounts/name.ts";
import type { Places } from "../../engine/records/places.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import {
  changePlayer,
  isStored,
  loadPlayer,
  playerCodec,
  writePlayer,
} from "../accounts/players.ts";
import { withRemovedNames } from "../accounts/removed-names.ts";
import { keepGames } from "../accounts/retention.ts";
import {
  batchesUnder,
  deleteUnder,
  everyOne,
  idIn,
} from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { OperatorError } from "../database/operator-error.ts";
import { unlessDamaged } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { gameCodec, type SavedGame } from "../games/game-record.ts";
import {
  GAMES_AT_ONCE,
  loadGame,
  loadGames,
  unnamed,
  writeGame,
} from "../games/games.ts";
import { renewChunks } from "../games/moves.ts";
import { raceCodec } from "../matches/races.ts";
import { changeSeats } from "../matches/seats.ts";
import { loadPlaces, placesCodec, writePlaces } from "../records/rows.ts";
import { listingCodec } from "../replays/recording-record.ts";
import { unnameRecordings } from "../replays/recordings.ts";

/** One player's rows in one table. */
export type Holding = {
  readonly player: string;
  readonly table: Table;
  readonly places: Places;
};

/** What was taken out: rows, and a name from so many games' pages and players. */
export type Removal = {
  readonly rows: Holding[];
  readonly games: number;
  readonly players?: number;
  /** The rows that still have the name of the one that was removed. */
  readonly remaining?: Holding[];
};

async function holdings(
  transact: Transact,
  isWanted: (holding: Holding) => boolean,
): Promise<Holding[]> {
  const found: Holding[] = [];
  for await (const { key, value } of everyOne(transact, "best", placesCodec)) {
    const [player, table] = [String(key[1]), key[2] as Table];
    const holding = { player, table, places: value };
    if (isWanted(holding)) found.push(holding);
  }
  return found;
}

function gamesIn(places: Places): string[] {
  const games = [places, places.week, places.day].map((each) => each?.game);
  return [...new Set(games)].filter((game) => game !== undefined);
}

/** Takes rows out for good. Their games enter no table again, but may be personal bests. */
async function dropRows(
  transact: Transact,
  rows: readonly Holding[],
): Promise<void> {
  for (const { player, table, places } of rows) {
    if (places.isHeld) {
      await keepGames(transact, player, { until: places.leavesAt, table });
    }
    for (const id of gamesIn(places)) {
      await transact(async (tx) => {
        const saved = await loadGame(tx, id);
        if (saved) writeGame(tx, { ...saved, isRemoved: true }, saved);
      }).catch(unlessDamaged);
    }
    await transact(async (tx) => {
      const present = await loadPlaces(tx, player, table);
      writePlaces(tx, player, table, present, undefined);
    });
  }
}

async function noteRemoved(
  tx: Transaction,
  player: string,
  names: readonly (string | undefined)[],
): Promise<void> {
  const given = names.filter((name) => name !== undefined);
  if (given.length === 0 || !await isStored(tx, player)) return;
  await changePlayer(tx, player, (record) => withRemovedNames(record, given));
}

/** Takes a name, or any name, off a player, their games and their recordings. Counts both. */
async function dropName(
  transact: Transact,
  player: string,
  name?: string,
): Promise<number> {
  const isIt = (given?: string): boolean =>
    given !== undefined && isSameName(given, name ?? given);
  await transact(async (tx) => {
    const record = await loadPlayer(tx, player);
    const held = [record.name, record.autoName].filter(isIt);
    if (held.length > 0) {
      writePlayer(tx, player, {
        ...record,
        name: undefined,
        autoName: undefined,
      });
    }
    await noteRemoved(tx, player, [name, ...held]);
  });
  await changeSeats(
    transact,
    player,
    (racer) => isIt(racer.name) ? { ...racer, name: undefined } : racer,
  );
  let count = await unnameRecordings(transact, player, isIt);
  const owned = batchesUnder(transact, keys.owned(player), GAMES_AT_ONCE);
  for await (const entries of owned) {
    count += await transact(async (tx) => {
      const games = await loadGames(tx, entries.map(({ key }) => idIn(key)));
      const named = games.filter(({ game }) => isIt(game.options.name));
      for (const saved of named) writeGame(tx, unnamed(saved), saved);
      await noteRemoved(tx, player, named.map(({ game }) => game.options.name));
      return named.length;
    });
  }
  return count;
}

async function savedGame(transact: Transact, id: string): Promise<SavedGame> {
  const saved = await transact((tx) => loadGame(tx, id));
  if (!saved) throw new OperatorError(`There is no game ${id}.`);
  return saved;
}

// Names go before rows throughout: a row is how a second try finds the name.

export async function removeGame(
  transact: Transact,
  id: string,
): Promise<Removal> {
  const row = await transact(async (tx) => {
    const saved = await loadGame(tx, id);
    const table = saved && tableOf(saved.game);
    const places = table && await loadPlaces(tx, saved.player, table);
    return places && { player: saved.player, table, places };
  });
  if (!row || !gamesIn(row.places).includes(id)) {
    throw new OperatorError(`Game ${id} has no row in the hall of fame.`);
  }
  const games = await dropName(transact, row.player, row.places.name);
  // The game that was named is the fault, so it expires like any other.
  await transact(async (tx) => {
    const saved = await loadGame(tx, id);
    if (!saved) return;
    const ordinary = { ...saved, isKept: false };
    await renewChunks(tx, ordinary);
    writeGame(tx, ordinary, saved);
  });
  await dropRows(transact, [row]);
  const remaining = await holdings(
    transact,
    ({ player, table, places }) =>
      isSameName(places.name, row.places.name) &&
      // A dry run has left the row itself in place.
      (player !== row.player || table !== row.table),
  );
  return { rows: [row], games, remaining };
}

export async function removeName(
  transact: Transact,
  name: string,
): Promise<Removal> {
  const rows = await holdings(
    transact,
    (row) => isSameName(row.places.name, name),
  );
  const players = new Set(rows.map(({ player }) => player));
  for await (
    const { key, value } of everyOne(transact, "player", playerCodec)
  ) {
    if (isSameName(value.name, name) || isSameName(value.autoName, name)) {
      players.add(idIn(key));
    }
  }
  for await (const { value } of everyOne(transact, "game", gameCodec)) {
    if (isSameName(value.game.options.name, name)) players.add(value.player);
  }
  for await (const { value } of everyOne(transact, "race", raceCodec)) {
    const named = value.racers.filter((racer) => isSameName(racer.name, name));
    for (const { player } of named) players.add(player);
  }
  for await (
    const { key, value } of everyOne(transact, "recordings", listingCodec)
  ) {
    if (value.name && isSameName(value.name, name)) players.add(String(key[1]));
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
  const rows: Holding[] = [];
  for (const table of TABLES) {
    const places = await transact((tx) => loadPlaces(tx, player, table));
    if (places) rows.push({ player, table, places });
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
  const rows = await holdings(transact, (row) => row.table === table);
  await dropRows(transact, rows);
  // Rows whose player's copy is damaged.
  await deleteUnder(transact, keys.rows(table));
  await deleteUnder(transact, keys.rankings(table));
  return { rows, games: 0 };
}
