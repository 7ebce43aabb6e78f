import type { Key } from "../database/backend.ts";
import type { Transact } from "../database/transaction.ts";

/**
 * How one feature's records about a player are erased, merged and so on. Each
 * step may take several commits and be cut off, so it must be safe to run again.
 * In an erasure or a merge, `tx.get` takes a damaged record for an absent one.
 */
export type PlayerData = {
  erase(transact: Transact, player: string): Promise<void>;
  /** Moves everything of `from` to `into`. */
  merge(transact: Transact, from: string, into: string): Promise<void>;
  /** These two run first, while the games are still their old player's. */
  beforeErase?(transact: Transact, player: string): Promise<void>;
  beforeMerge?(transact: Transact, from: string, into: string): Promise<void>;
  /** A player with a key under this prefix is asked before being merged. */
  askBeforeMergePrefix?(player: string): Key;
  /** For records that expire at the player's `leavesAt`: removes that expiry. */
  makePermanent?(
    transact: Transact,
    player: string,
    leavesAt: number,
  ): Promise<void>;
  /** For records that show a name, which the operator may remove. */
  names?: {
    /** Every name in these records, with its player. */
    all(transact: Transact): AsyncIterable<{ player: string; name?: string }>;
    /** Returns how many games' and replays' pages lost the name. */
    remove(
      transact: Transact,
      player: string,
      matches: (name?: string) => boolean,
    ): Promise<number>;
  };
};
