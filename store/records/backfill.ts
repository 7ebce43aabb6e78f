// Players stored by format 1 have no history, and lack some statistics. This
// builds both from their stored games.
import { type Played, playedOf } from "../../engine/records/ranking.ts";
import { withPeriodBests } from "../../engine/records/rows.ts";
import {
  bestsOf,
  NO_STATISTICS,
  type Statistics,
  withBests,
  withEndedGame,
} from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { hasBegun } from "../../engine/rules/transitions.ts";
import { changePlayer, isStored, loadPlayer } from "../accounts/players.ts";
import { idsUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { extendGameLife } from "../games/expiry.ts";
import type { SavedGame } from "../games/game-record.ts";
import {
  GAMES_AT_ONCE,
  loadGame,
  loadGames,
  writeGame,
} from "../games/games.ts";
import { updateHistory } from "./history.ts";
import { loadPlayerRows, replacePlayerRows } from "./rows.ts";
import { loadStatistics, writeStatistics } from "./statistics.ts";

type Counted = { played: Played; isAbandoned: boolean };

export async function backfillHistory(
  transact: Transact,
  player: string,
): Promise<void> {
  if ((await transact((tx) => loadPlayer(tx, player))).hasHistory) return;
  const byTable = new Map<Table, Counted[]>();
  const owned = idsUnder(transact, keys.owned(player), GAMES_AT_ONCE);
  for await (const ids of owned) {
    for (const { id, game } of await transact((tx) => addToHistory(tx, ids))) {
      const [played, table] = [playedOf(id, game), tableOf(game)];
      if (!played || !table) continue;
      const isAbandoned = game.result?.ending === "abandoned";
      if (!byTable.has(table)) byTable.set(table, []);
      byTable.get(table)?.push({ played, isAbandoned });
    }
  }
  for (const [table, games] of byTable) {
    const statistics = await transact((tx) =>
      backfillStatistics(tx, player, table, games)
    );
    for (const { game } of bestsOf(statistics)) {
      await transact((tx) => keepBest(tx, game)).catch(skipIfDamaged);
    }
  }
  await transact(async (tx) => {
    if (!await isStored(tx, player)) return;
    await changePlayer(tx, player, (p) => ({ ...p, hasHistory: true }));
  });
}

async function addToHistory(
  tx: Transaction,
  ids: string[],
): Promise<SavedGame[]> {
  const games = await loadGames(tx, ids);
  for (const saved of games) {
    if (hasBegun(saved.game) && !saved.game.result) {
      writeGame(tx, { ...saved, isListedUncounted: true }, saved);
    } else updateHistory(tx, undefined, saved);
  }
  return games;
}

async function backfillStatistics(
  tx: Transaction,
  player: string,
  table: Table,
  games: readonly Counted[],
): Promise<Statistics> {
  const rebuilt = games.toSorted((a, b) => a.played.endedAt - b.played.endedAt)
    .reduce(
      (all, each) => withEndedGame(all, table, each.played, each.isAbandoned),
      NO_STATISTICS,
    );
  const stored = await loadStatistics(tx, player, table);
  if (stored.games === 0) return stored;
  const { outcomes, lastDay } = rebuilt.outcomes.length > stored.outcomes.length
    ? rebuilt
    : stored;
  const abandoned = Math.max(rebuilt.abandoned, stored.abandoned);
  const bests = [...bestsOf(stored), ...bestsOf(rebuilt)];
  const statistics = bests.reduce<Statistics>(
    (all, best) => withBests(all, table, best),
    { ...stored, outcomes, lastDay, abandoned },
  );
  await writeStatistics(tx, player, table, statistics);

  const playerRows = await loadPlayerRows(tx, player, table);
  const listed = games.find(({ played }) => played.game === playerRows?.game);
  if (playerRows && listed) {
    const after = withPeriodBests(table, playerRows, listed.played);
    replacePlayerRows(tx, player, table, playerRows, after);
  }
  return statistics;
}

async function keepBest(tx: Transaction, id: string): Promise<void> {
  const saved = await loadGame(tx, id);
  if (!saved || saved.isKept || saved.isRemoved) return;
  writeGame(tx, await extendGameLife(tx, saved), saved);
}
