import type { Transaction } from "../database/transaction.ts";

/**
 * Makes an unchecked read about a match happen once in a transaction, as `get`
 * does. One transaction draws for every stream of a match.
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
