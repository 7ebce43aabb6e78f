// A post holds a batch of commands, and may carry its sender's earlier batches
// that have had no answer yet. The reply then has to tell of those too.
import { z } from "zod";
import type { Command } from "../../engine/commands/command.ts";
import {
  type Misreading,
  onBoard,
  parseCommands,
  type Parsed,
} from "../../engine/commands/parse.ts";
import { type BatchResult, retell } from "../../engine/commands/retell.ts";
import type { Options } from "../../engine/rules/game.ts";
import { MAX_MOVES_A_POST } from "../../engine/rules/move.ts";
import type { Mover } from "../../engine/rules/seating.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { playedFrom, type Receipt } from "../../store/games/senders.ts";
import { VOCABULARY } from "../../views/words/languages.ts";
import type { Ctx } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";

/** With the post's own batch, this is `MAX_BATCHES` in static/js/queue.js. */
const MAX_EARLIER = 4;

/** The field `earlier`: a JSON list of the earlier batches' commands, oldest first. */
export const earlierField = z.string().transform((text): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}).pipe(z.array(z.string()).max(MAX_EARLIER)).optional();

/** Earlier batches take their numbers from the key's count, so it has to allow for them. */
export function keyFitsEarlier(
  { key = "", earlier }: { key?: string; earlier?: string[] },
): boolean {
  return !earlier || Number(key.match(/.-(\d{1,15})$/)?.[1]) >= earlier.length;
}

/** Reads a post's earlier batches, and adds its own. An earlier one may be empty. */
export function parseBatches(
  earlier: readonly string[] = [],
  own: Parsed[] | Misreading,
): Parsed[][] | Misreading {
  const parsed = earlier.map((text) =>
    text ? parseCommands(text, VOCABULARY) : []
  );
  const batches: Parsed[][] = [];
  for (const batch of [...parsed, own]) {
    if ("why" in batch) return batch;
    batches.push(batch);
  }
  return batches.flat().length > MAX_MOVES_A_POST
    ? { why: "too-many", word: "" }
    : batches;
}

export type Batch = {
  readonly receipt: Receipt;
  readonly commands: readonly Command[];
};

/** Puts the batches on a board, and numbers them so that the last has the post's count. */
export function numberBatches(
  options: Options,
  parsed: readonly Parsed[][],
  [sender, count]: Receipt,
): Batch[] | Misreading {
  const batches: Batch[] = [];
  const first = count - parsed.length + 1;
  for (const [i, each] of parsed.entries()) {
    const commands = onBoard(options, each);
    if ("why" in commands) return commands;
    batches.push({ receipt: [sender, first + i], commands });
  }
  return batches;
}

/**
 * What the batches of a game's last post did, which saves a replay and a read
 * of the moves. The key is the list of senders that the post stored, so an entry
 * is found only through the cached record of that commit, and is freed with it.
 */
const lastResults = new WeakMap<SavedGame["senders"], BatchResult[]>();

/** `results` are those of the first entries of `saved.senders`. */
export function cacheResults(saved: SavedGame, results: BatchResult[]): void {
  // Each answer to `status` holds a whole view, and a post may have 200.
  const isSmall = results.every(({ events }) =>
    events.every(({ kind }) => kind !== "status")
  );
  if (isSmall) lastResults.set(saved.senders, results);
}

/** What batches that were played before did. Nothing, if the game no longer knows. */
export async function pastResults(
  c: Ctx,
  tx: Transaction,
  saved: SavedGame,
  batches: readonly Batch[],
  mover?: Mover,
): Promise<BatchResult[] | undefined> {
  const { game, senders } = saved;
  const stored = batches.flatMap(({ receipt, commands }) => {
    const from = playedFrom(senders, receipt);
    return from === undefined ? [] : { commands, from };
  });
  if (stored.length < batches.length) return undefined;
  const cached = batches.flatMap(({ receipt: [sender, count] }) => {
    const at = senders.findIndex(([name, n]) => name === sender && n === count);
    return lastResults.get(senders)?.[at] ?? [];
  });
  if (cached.length === batches.length) return cached;
  const moves = await loadMoves(tx, saved);
  const resources = { now: tx.now, budget: postBudget(), mover };
  return await inSlices(c, retell(game, moves, stored, resources));
}
