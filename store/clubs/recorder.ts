import { BEST_TABLES, outcomesOf } from "../../engine/clubs/results.ts";
import { dailySourceOf } from "../../engine/rules/source.ts";
import { tableOf } from "../../engine/rules/state.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import { loadPlayer } from "../accounts/players.ts";
import { loadDailyRecord } from "../daily/record.ts";
import { skipIfUnreadable } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { writeBest, writeOutcomes } from "./rows.ts";

/**
 * Sends a daily result or a new best time to its player's clubs. It reads only
 * what earlier recorders have read, so it adds no call and no check to a move.
 */
export async function recordForClubs(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  if (transition.kind !== "ended") return saved;
  const { player, game, personalBest } = saved;
  const table = personalBest ? tableOf(game) : undefined;
  const isBest = table !== undefined && BEST_TABLES.includes(table);
  const isDaily = dailySourceOf(game.options) !== undefined;
  if (!isBest && !isDaily) return saved;
  const { clubs = [] } = await loadPlayer(tx, player);
  const daily = isDaily && clubs.length > 0 &&
    await loadDailyRecord(tx, player).catch(skipIfUnreadable);
  for (const club of clubs) {
    if (isBest) writeBest(tx, { club, player }, table, game.elapsedMs);
    if (daily) writeOutcomes(tx, { club, player }, outcomesOf(daily));
  }
  return saved;
}
