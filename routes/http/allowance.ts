// How much a player, and an address, may add to the database in a day. It is
// counted in memory, so that no address is stored and no move reads more.
import { DAY_MS } from "../../engine/rules/days.ts";
import { Refused } from "./refusals.ts";
import { type Rate, TokenBuckets } from "./token-buckets.ts";
import type { Client } from "./work-queue.ts";

/** A new game of any level is 1 KB, so this is one every nine seconds, all day. */
export const PLAYER_KB_A_DAY = 10_000;
export const ADDRESS_KB_A_DAY = 50_000;

function daily(kilobytes: number): Rate {
  return { burst: kilobytes, perSecond: kilobytes * 1000 / DAY_MS };
}

export class StorageAllowance {
  #players = new TokenBuckets(daily(PLAYER_KB_A_DAY));
  #addresses = new TokenBuckets(daily(ADDRESS_KB_A_DAY));

  /** Counts what is about to be stored, or refuses it. */
  spend({ player, address }: Client, bytes: number, now: number): void {
    const kilobytes = Math.ceil(bytes / 1000);
    // The player first: one who is refused must not use up the address's share.
    if (!this.#players.take(player, kilobytes, now)) {
      throw new Refused(429, (w) => w.errors.playerAllowance);
    }
    if (!this.#addresses.take(address, kilobytes, now)) {
      this.#players.charge(player, -kilobytes, now);
      throw new Refused(429, (w) => w.errors.addressAllowance);
    }
  }
}
