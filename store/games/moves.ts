// A game's moves: the newest in its record, and the older in sealed chunks.
import { Buffer } from "node:buffer";
import { cellCount } from "../../engine/board/grid.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import { keys } from "../database/keys.ts";
import { bytes, plain, UnreadableRecord } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { expiryOf, type SavedGame } from "./game-record.ts";
import { packMoves, unpackMoves } from "./packing.ts";

/**
 * A tail of this size is sealed. Larger, and an Expert record would pass 1 KiB;
 * smaller, and the longest ranked game's chunks would not fit in one commit.
 */
export const FULL_TAIL_BYTES = 264;

/**
 * A game that continues a long one starts with more moves than fit in one KV
 * value.
 */
const MAX_CHUNK_BYTES = 32_000;

const chunkCodec = plain(bytes);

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

export async function loadChunks(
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
