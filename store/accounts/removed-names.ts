// The names that the operator has taken from a player. A page that was open
// still has such a name in its forms, and must not bring it back. Only hashes
// are stored, so that the name itself is gone from the database.
import { createHash } from "node:crypto";
import { foldedName } from "../../engine/accounts/name.ts";
import {
  KEPT_REMOVED_NAMES,
  type Player,
} from "../../engine/accounts/player.ts";
import type { Transaction } from "../database/transaction.ts";
import { changePlayer, isStored } from "./players.ts";

function hashOfName(name: string): string {
  return createHash("sha256").update(foldedName(name)).digest("hex").slice(
    0,
    16,
  );
}

export function isRemovedName(player: Player, name?: string): boolean {
  if (name === undefined || !player.removedNames) return false;
  return player.removedNames.includes(hashOfName(name));
}

export function withoutRemovedName(player: Player, name: string): Player {
  if (!isRemovedName(player, name)) return player;
  const hash = hashOfName(name);
  return {
    ...player,
    removedNames: player.removedNames?.filter((each) => each !== hash),
  };
}

export async function noteRemovedNames(
  tx: Transaction,
  player: string,
  names: readonly (string | undefined)[],
): Promise<void> {
  const given = names.filter((name) => name !== undefined);
  if (given.length === 0 || !await isStored(tx, player)) return;
  await changePlayer(tx, player, (record) => {
    const hashes = new Set([
      ...record.removedNames ?? [],
      ...given.map(hashOfName),
    ]);
    return { ...record, removedNames: [...hashes].slice(-KEPT_REMOVED_NAMES) };
  });
}
