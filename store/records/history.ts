// The lists that a player's history is read from. Each is a range of keys in
// the order in which it is shown, so a page costs the same however many follow.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import {
  HISTORY_LISTS,
  type HistoryFilter,
  historyListOf,
  RESULTS,
  winFromStart,
} from "../../engine/records/history.ts";
import {
  efficiencyOf,
  performanceOf,
  qualifies,
  rateOf,
} from "../../engine/records/ranking.ts";
import { resultOf } from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { justAfter } from "../database/backend.ts";
import { idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { type Codec, keyPart, ms, plain } from "../database/record.ts";
import { type Found, type Transaction } from "../database/transaction.ts";
import { expiryOf, type SavedGame } from "../games/game-record.ts";

/** A game's position in a list. A lower `order` comes first. */
export type HistoryCursor = { readonly order: number; readonly game: string };

const entryCodec: Codec<HistoryEntry> = {
  ...plain(z.strictObject({
    order: z.number(),
    game: keyPart,
    /** Its time or score, if that qualifies for its table. */
    result: ms.optional(),
  })),
  fromKey: (key) => ({ order: Number(key.at(-2)), game: idOfKey(key) }),
};

type HistoryEntry = HistoryCursor & { readonly result?: number };

/** The date under which an unfinished game is listed, if it is. */
export function leftAt(saved: SavedGame): number | undefined {
  return saved.countedAbandonedAt ??
    (saved.isListedUncounted && saved.createdAt);
}

function entriesOf(saved: SavedGame): Found<HistoryEntry>[] {
  const { id, player, game, abandonedIn } = saved;
  // A ranked game that became practice is listed as the statistics count it.
  const played = abandonedIn ? undefined : performanceOf(game);
  const date = played?.endedAt ?? leftAt(saved);
  if (date === undefined) return [];
  const table = tableOf(game);
  const listName = historyListOf(game);
  const outcome = played?.won ? "won" : "lost";
  const result = played && table && qualifies(table, played)
    ? resultOf(table, played)
    : undefined;
  const entry = (list: string[], order: number): Found<HistoryEntry> => ({
    key: [...keys.history(player), ...list, order, id],
    value: { order, game: id, result },
  });
  const dated = [
    entry(["all", outcome], -date),
    entry([listName, outcome], -date),
    ...abandonedIn ? [entry([abandonedIn, outcome], -date)] : [],
  ];
  if (!played || !winFromStart(game.options, played)) return dated;
  return [
    ...dated,
    entry([listName, "time"], played.elapsedMs),
    entry([listName, "rate"], -rateOf(played)),
    entry([listName, "efficiency"], -efficiencyOf(played)),
  ];
}

/** Replaces a game's entries in the history, unless they would be the same. */
export function updateHistory(
  tx: Transaction,
  before: SavedGame | undefined,
  after: SavedGame,
): void {
  const [old, entries] = [before ? entriesOf(before) : [], entriesOf(after)];
  const expiresAt = expiryOf(after);
  if (!isDeepStrictEqual(old, entries)) {
    for (const { key } of old) tx.delete(key);
  } else if (before && expiryOf(before) === expiresAt) return;
  for (const { key, value } of entries) {
    tx.set(key, entryCodec, value, expiresAt);
  }
}

/** Lists an ended game, which several shared, in the history of one of them. */
export function addSharedGameToHistory(
  tx: Transaction,
  saved: SavedGame,
  { player, hasWon, expiresAt }: {
    player: string;
    hasWon: boolean;
    expiresAt: number;
  },
): void {
  const { id, game } = saved;
  const order = -(game.result?.endedAt ?? game.movedAt);
  for (const list of ["all", historyListOf(game)]) {
    const key = [
      ...keys.history(player),
      list,
      hasWon ? "won" : "lost",
      order,
      id,
    ];
    tx.set(key, entryCodec, { order, game: id }, expiresAt);
  }
}

function listsFor({ table, result, sort = "date" }: HistoryFilter): string[][] {
  return sort === "date"
    ? (result ? [result] : RESULTS).map((each) => [table ?? "all", each])
    : (table ? [table] : HISTORY_LISTS).map((listName) => [listName, sort]);
}

/** How many games a table's history has from an instant on, and how many are wins. */
export async function countSince(
  tx: Transaction,
  player: string,
  table: Table,
  since: number,
): Promise<{ games: number; wins: number }> {
  const count = async (result: typeof RESULTS[number]): Promise<number> => {
    const prefix = [...keys.history(player), table, result];
    // Entries are ordered by their dates negated, so the newest come first.
    const end = [...prefix, 1 - since];
    return (await tx.list({ prefix, end }, entryCodec)).length;
  };
  const [wins, losses] = await Promise.all([count("won"), count("lost")]);
  return { games: wins + losses, wins };
}

/** Up to `limit` of a player's games, from the start or from after one of them. */
export async function historyOf(
  tx: Transaction,
  player: string,
  filter: HistoryFilter,
  limit: number,
  after?: HistoryCursor,
): Promise<HistoryEntry[]> {
  const lists = await Promise.all(
    listsFor(filter).map((list) => {
      const prefix = [...keys.history(player), ...list];
      const start = after && justAfter([...prefix, after.order, after.game]);
      return tx.list(start ? { prefix, start } : { prefix }, entryCodec, limit);
    }),
  );
  return lists.flat()
    .sort((a, b) => a.order - b.order || (a.game < b.game ? -1 : 1))
    .slice(0, limit);
}
