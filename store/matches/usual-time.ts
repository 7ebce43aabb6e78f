import { median } from "../../engine/records/statistics.ts";
import type { Options } from "../../engine/rules/game.ts";
import { PLAIN_DEALS } from "../../engine/rules/source.ts";
import { classicTable } from "../../engine/variants/classic.ts";
import { loadPlayer } from "../accounts/players.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { allStatistics } from "../records/statistics.ts";

const RECENT_WINS = 5;

/** About how long a player now takes to clear a level on its grid, if they ever have. */
export async function usualTimeMs(
  tx: Transaction,
  player: string,
  { level, grid }: Options,
): Promise<number | undefined> {
  if (level === "custom") return undefined;
  // Races are in no table, so the statistics alone would never follow a player who only races.
  const raced = (await loadPlayer(tx, player)).latest
    .filter((game) =>
      game.won && game.level === level && game.origin === "race"
    )
    .map(({ elapsedMs }) => elapsedMs);
  const tables = PLAIN_DEALS.map((deal) => classicTable(level, deal, grid));
  const [lastPlayed] =
    (await allStatistics(tx, player).catch(skipIfDamaged) ?? [])
      .filter(({ table, results }) =>
        tables.includes(table) && results.length > 0
      )
      .sort((a, b) => b.countedAt - a.countedAt);
  return median([...lastPlayed?.results ?? [], ...raced].slice(-RECENT_WINS));
}
