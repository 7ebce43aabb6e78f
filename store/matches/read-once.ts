import type { Transaction } from "../database/transaction.ts";

/**
 * Caches an unchecked read about a match for the length of a transaction. One
 * transaction draws all of a match's streams, and each would repeat the read.
 */
export function readOnce<M extends { readonly id: string }, T>(
  read: (tx: Transaction, match: M) => Promise<T>,
): (tx: Transaction, match: M) => Promise<T> {
  const readIn = new WeakMap<Transaction, Map<string, Promise<T>>>();
  return (tx, match) => {
    const byId = readIn.get(tx) ?? new Map<string, Promise<T>>();
    const result = byId.get(match.id) ?? read(tx, match);
    readIn.set(tx, byId.set(match.id, result));
    return result;
  };
}
