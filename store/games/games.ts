import { Buffer } from "node:buffer";
import { z } from "zod";
import { cellCount } from "../../engine/board/grid.ts";
import { deadline } from "../../engine/rules/game.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import { DAY_MS } from "../../engine/scoring/daily.ts";
import { GAME_LIFE_DAYS } from "../../engine/scoring/player.ts";
import { keys } from "../kv/keys.ts";
import {
  bytes,
  plain,
  unlessDamaged,
  unlessUnreadable,
  UnreadableRecord,
} from "../kv/record.ts";
import { justAfter, type Transaction } from "../kv/transaction.ts";
import { gameCodec, type SavedGame } from "./game-record.ts";
import { isShelvedAlike, shelve, unshelve } from "./history.ts";
import { packMoves, unpackMoves } from "./packing.ts";

/**
 * A tail of this size is sealed. Larger, and an Expert record would pass 1 KiB;
 * smaller, and the longest ranked game's chunks would not fit in one commit.
 */
export const FULL_TAIL_BYTES = 264;

/** A game that is played on from a long one begins with more than a value holds. */
const MAX_CHUNK_BYTES = 32_000;

const chunkCodec = plain(bytes);
const idCodec = plain(z.string());

export function expiryOf(saved: SavedGame): number | undefined {
  return saved.isKept
    ? saved.keptUntil
    : saved.createdAt + GAME_LIFE_DAYS * DAY_MS;
}

export function loadGame(
  tx: Transaction,
  id: string,
): Promise<SavedGame | undefined> {
  return tx.get(keys.game(id), gameCodec);
}

/** Up to 8 games in one call, to be changed. The gone and the damaged are left out. */
export async function loadGames(
  tx: Transaction,
  ids: readonly string[],
): Promise<SavedGame[]> {
  await tx.prefetch(ids.map(keys.game));
  const games = await Promise.all(
    ids.map((id) => loadGame(tx, id).catch(unlessDamaged)),
  );
  return games.filter((saved) => saved !== undefined);
}

/** Those of some games that still exist and can be read. */
export async function peekGames(
  tx: Transaction,
  ids: readonly string[],
): Promise<SavedGame[]> {
  // One damaged game must not shut its player out of all the others.
  const found = await Promise.all(
    ids.map((id) =>
      tx.peek([keys.game(id)], gameCodec).catch(unlessUnreadable)
    ),
  );
  return found.flatMap((each) => each ?? []);
}

/** Which of some games are still stored, so that a link to them leads somewhere. */
export async function storedAmong(
  tx: Transaction,
  player: string,
  games: readonly { game: string }[],
): Promise<Set<string>> {
  const owned = games.map(({ game }) => [...keys.owned(player), game]);
  return new Set(await tx.peek(owned, idCodec));
}

/** Writes a game, and keeps the lists that point to it in step. */
export function writeGame(
  tx: Transaction,
  saved: SavedGame,
  before?: SavedGame,
): void {
  const { id } = saved;
  const expiresAt = expiryOf(saved);
  // The copy that memory keeps for the next move must be what a read would give.
  const game = { ...saved.game, trail: undefined };
  tx.set(keys.game(id), gameCodec, { ...saved, game }, expiresAt);
  const isRenewed = !before || expiresAt !== expiryOf(before);
  if (isRenewed) noteOwned(tx, saved.player, id, expiresAt);
  if (isRenewed || !isShelvedAlike(saved, before)) {
    shelve(tx, saved, expiresAt, before);
  }
  if (wasPaused(saved) && !wasPaused(before)) notePaused(tx, saved);
  if (wasPaused(before) && !wasPaused(saved)) {
    tx.delete([...keys.paused(saved.player), id]);
  }
  const [wasDue, due] = [before && deadline(before.game), deadline(saved.game)];
  if (wasDue === due) return;
  if (wasDue !== undefined) tx.delete(keys.due(wasDue, id));
  if (due !== undefined) tx.set(keys.due(due, id), idCodec, id, expiresAt);
}

export function noteOwned(
  tx: Transaction,
  player: string,
  id: string,
  expiresAt?: number,
): void {
  tx.set([...keys.owned(player), id], idCodec, id, expiresAt);
}

/** Makes a game another player's. */
export function handOver(
  tx: Transaction,
  saved: SavedGame,
  player: string,
): void {
  tx.delete([...keys.owned(saved.player), saved.id]);
  if (wasPaused(saved)) tx.delete([...keys.paused(saved.player), saved.id]);
  unshelve(tx, saved);
  writeGame(tx, { ...saved, player });
}

/** Gives a game a longer life: up to a date, or for good. The caller writes it. */
export async function kept(
  tx: Transaction,
  saved: SavedGame,
  keptUntil?: number,
): Promise<SavedGame> {
  const after = { ...saved, isKept: true, keptUntil };
  // Read in any case: a game is kept for its replay, which must be whole.
  if (expiryOf(after) === expiryOf(saved)) await loadChunks(tx, saved);
  else await renewChunks(tx, after);
  return after;
}

/** Whether a game has been paused, and has not ended since. */
export function wasPaused(saved?: SavedGame): boolean {
  return saved !== undefined && saved.game.pauses > 0 && !saved.game.result;
}

export function notePaused(tx: Transaction, saved: SavedGame): void {
  const key = [...keys.paused(saved.player), saved.id];
  tx.set(key, idCodec, saved.id, expiryOf(saved));
}

/** Deletes a game's record, damaged or not. Its chunks are left. */
export async function deleteGame(tx: Transaction, id: string): Promise<void> {
  // A checked read, since a move made meanwhile changes when the game is due.
  const saved = await loadGame(tx, id).catch(unlessDamaged);
  const due = saved && deadline(saved.game);
  if (due !== undefined) tx.delete(keys.due(due, id));
  tx.delete(keys.game(id));
}

/** Adds moves to the tail, which is sealed as a chunk once it is full. */
export function appendMoves(
  tx: Transaction,
  saved: SavedGame,
  moves: readonly TimedMove[],
  fromMs: number,
): SavedGame {
  const added = packMoves(moves, fromMs);
  const tail = new Uint8Array(saved.tail.length + added.length);
  tail.set(saved.tail);
  tail.set(added, saved.tail.length);
  if (tail.length < FULL_TAIL_BYTES) return { ...saved, tail };
  let { chunks } = saved;
  for (let at = 0; at < tail.length; at += MAX_CHUNK_BYTES) {
    writeChunk(tx, saved, chunks++, tail.slice(at, at + MAX_CHUNK_BYTES));
  }
  return { ...saved, chunks, tail: new Uint8Array() };
}

/** Writes the stored chunks again, with the expiry that the game has now. */
export async function renewChunks(
  tx: Transaction,
  saved: SavedGame,
): Promise<void> {
  const chunks = await loadChunks(tx, saved);
  chunks.forEach((chunk, n) => writeChunk(tx, saved, n, chunk));
}

export async function loadMoves(
  tx: Transaction,
  saved: SavedGame,
): Promise<TimedMove[]> {
  const { game, id, tail } = saved;
  const chunks = [...await loadChunks(tx, saved), tail];
  try {
    const moves = unpackMoves(Buffer.concat(chunks), cellCount(game.options));
    if (moves.length === game.moves) return moves;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UnreadableRecord("damaged", keys.chunks(id));
}

/**
 * The keys, oldest first, that name games whose time has run out with nobody
 * there to end them. Pass the last one as `after` to go on.
 */
export async function overdueKeys(
  tx: Transaction,
  limit: number,
  after?: Deno.KvKey,
): Promise<Deno.KvKey[]> {
  const start = after ? justAfter(after) : keys.due(0, "");
  const entries = await tx.entries(
    { start, end: keys.due(tx.now + 1, "") },
    limit,
  );
  return entries.map((entry) => entry.key);
}

async function loadChunks(
  tx: Transaction,
  { id, chunks }: SavedGame,
): Promise<Uint8Array[]> {
  if (chunks === 0) return [];
  const prefix = keys.chunks(id);
  const end = [...prefix, chunks];
  const found = await tx.list({ prefix, end }, chunkCodec);
  // Written again with one missing, the rest would move into the wrong places.
  if (found.length !== chunks) throw new UnreadableRecord("damaged", prefix);
  return found;
}

function writeChunk(
  tx: Transaction,
  saved: SavedGame,
  n: number,
  chunk: Uint8Array,
): void {
  tx.set([...keys.chunks(saved.id), n], chunkCodec, chunk, expiryOf(saved));
}
