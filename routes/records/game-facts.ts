// What the hall of fame adds to an ended game's page.
import { isTooFast, type Period } from "../../engine/records/rows.ts";
import { resultOf } from "../../engine/records/statistics.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { costsRank, tableEntryOf } from "../../store/records/hall-of-fame.ts";
import { rankOf, rowIn } from "../../store/records/rows.ts";
import type { EntryFacts } from "../../views/records/speech.ts";

/** A rank is given only as far down as the hall of fame shows. */
const MAX_SHOWN_RANK = 100;

export async function ownEntry(
  tx: Transaction,
  saved: SavedGame,
): Promise<EntryFacts | undefined> {
  const entry = await tableEntryOf(tx, saved);
  if (!entry) return undefined;
  const { table, played, standing, playerRows } = entry;
  const { name, autoName } = await loadPlayer(tx, saved.player);
  const rankIn = (period: Period): Promise<number | undefined> =>
    rankOf(tx, table, period, played, MAX_SHOWN_RANK);
  const today = playerRows && rowIn(playerRows, "day", tx.now);
  const mayRank = standing === "listed" || standing === "better";
  return {
    table,
    standing,
    name: standing === "listed" ? playerRows?.name : name,
    isAuto: autoName !== undefined,
    isTooFast: isTooFast(table, played),
    costsRank: costsRank(entry),
    rowResult: playerRows && resultOf(table, playerRows),
    gain: saved.gain,
    rank: mayRank ? await rankIn("all") : undefined,
    rankToday: standing === "outdone" && today?.game === saved.id
      ? await rankIn("day")
      : undefined,
  };
}

export async function publicName(
  tx: Transaction,
  saved: SavedGame,
): Promise<string | undefined> {
  const { name, isBarred } = await loadPlayer(tx, saved.player);
  if (saved.isRemoved || isBarred) return undefined;
  return saved.game.options.name ??
    (await tableEntryOf(tx, saved))?.playerRows?.name ??
    name;
}
