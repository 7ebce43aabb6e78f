// Finds the player that a browser belongs to.
import type { MiddlewareHandler } from "hono";
import { linkOf } from "../../store/accounts/accounts.ts";
import { isStored } from "../../store/accounts/players.ts";
import { keys } from "../../store/database/keys.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { StorageAllowance } from "./allowance.ts";
import { startAfresh } from "./caller.ts";
import type { Ctx, Env } from "./context.ts";
import { clientOf } from "./limits.ts";
import { busy, Refused } from "./refusals.ts";
import { type Rate, TokenBuckets } from "./token-buckets.ts";

/** A school's worth of new players at once, and one more a minute. */
const NEW_PLAYERS: Rate = { perSecond: 1 / 60, burst: 120 };

/**
 * Paths that need no lookup here: pages that are the same for all, and moves
 * and polls, which call `recognise` within their one call to the database.
 */
const SKIPS_LOOKUP = /^\/(help|health)$|^\/games\/\w+\/(moves|clock)$/;

/** The pages that work for a browser whose link to its player is damaged. */
const NEEDS_NO_PLAYER = /^\/(settings|erase|leaderboard)\/?$/;

/** The player of such a browser. No record has this name. */
export const UNKNOWN_PLAYER = "";

/** Sets the caller's player. The commit then checks that this still holds. */
export async function recognise(c: Ctx, tx: Transaction): Promise<void> {
  const caller = c.get("caller");
  const { player, former } = await linkOf(tx, caller.browser);
  if (player) c.set("caller", { ...caller, player, former });
  else startAfresh(c);
}

export function recognition(): MiddlewareHandler<Env> {
  const newcomers = new TokenBuckets(NEW_PLAYERS);
  const allowance = new StorageAllowance();
  return async (c, next) => {
    const { db, now, rateLimit } = c.get("services");
    const { browser, isNew } = c.get("caller");
    let isNewPlayer = isNew;
    if (!isNew && !SKIPS_LOOKUP.test(c.req.path)) {
      isNewPlayer = await db.transact(now(), async (tx) => {
        await tx.prefetch([keys.browser(browser), keys.player(browser)]);
        await recognise(c, tx).catch((error) => {
          if (!NEEDS_NO_PLAYER.test(c.req.path)) throw error;
          skipIfDamaged(error);
          c.set("caller", { ...c.get("caller"), player: UNKNOWN_PLAYER });
        });
        const caller = c.get("caller");
        return caller.player === caller.browser &&
          !await isStored(tx, caller.player);
      });
    }
    // A transaction that runs again must not be counted again.
    let countedBytes = 0;
    // Runs before each commit on the caller's behalf.
    c.set("checkCaller", async (tx) => {
      const caller = c.get("caller");
      const { player } = await linkOf(tx, caller.browser);
      // It was signed out or joined another meanwhile; the next try will know.
      if (player !== caller.player) throw busy();
      if (!rateLimit) return;
      if (isNewPlayer && c.req.method === "POST") {
        if (!newcomers.take(clientOf(c).address, 1, now())) {
          throw new Refused(429, (w) => w.errors.tooManyPlayers);
        }
        isNewPlayer = false;
      }
      if (tx.addedBytes > countedBytes) {
        allowance.spend(clientOf(c), tx.addedBytes - countedBytes, now());
        countedBytes = tx.addedBytes;
      }
    });
    await next();
  };
}
