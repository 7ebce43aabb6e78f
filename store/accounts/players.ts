import { z } from "zod";
import { newPlayer, type Player } from "../../engine/accounts/player.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { SOURCE_KINDS } from "../../engine/rules/source.ts";
import { TABLES, VARIANT_NAMES } from "../../engine/variants/variants.ts";
import { keys } from "../database/keys.ts";
import { type Codec, count, keyPart, ms, plain } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { playedSchema } from "../records/played.ts";

// Version 2 allows more modes and tables than version 1. Version 3 needs no streak.
export const playerCodec: Codec<Player> = {
  ...plain(
    z.strictObject({
      name: z.string().optional(),
      autoName: z.string().optional(),
      unfinished: z.array(keyPart).readonly(),
      latest: z.array(playedSchema.extend({
        mode: z.enum(VARIANT_NAMES),
        level: z.enum([...LEVEL_NAMES, "custom"]),
        origin: z.enum(SOURCE_KINDS).optional(),
      })).readonly(),
      daily: z.strictObject({ day: count, game: keyPart }).optional(),
      streak: z.strictObject({
        lastDay: count,
        days: count,
        best: count,
        earlier: count.optional(),
      }).optional(),
      hasDailyRecord: z.literal(true).optional(),
      clubs: z.array(keyPart).readonly().optional(),
      playing: z.strictObject({
        game: keyPart,
        table: z.enum(TABLES).optional(),
      })
        .optional(),
      leavesAt: ms.optional(),
      firstBest: keyPart.optional(),
      hasHistory: z.literal(true).optional(),
      isBarred: z.literal(true).optional(),
      removedNames: z.array(keyPart).readonly().optional(),
      merging: z.array(keyPart).readonly().optional(),
    }),
    3,
  ),
  // Cached, so that a game's first move, which changes the player, is one call.
  cachedBytes: () => 3000,
};

export async function loadPlayer(tx: Transaction, id: string): Promise<Player> {
  return await tx.get(keys.player(id), playerCodec) ?? newPlayer(tx.now);
}

/** Whether a player has a record, readable or not. */
export function isStored(tx: Transaction, id: string): Promise<boolean> {
  return tx.has(keys.player(id));
}

export function writePlayer(tx: Transaction, id: string, player: Player): void {
  tx.set(keys.player(id), playerCodec, player, player.leavesAt);
}

export async function changePlayer(
  tx: Transaction,
  id: string,
  change: (player: Player) => Player,
): Promise<void> {
  writePlayer(tx, id, change(await loadPlayer(tx, id)));
}
