// What the hall of fame adds to an ended game's page.
import { isTooFast, type Period } from "../../engine/records/places.ts";
import { resultOf } from "../../engine/records/statistics.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { rankOf, rowIn } from "../../store/records/rows.ts";
import { costsRank, entryOf } from "../../store/records/tables.ts";
import type { EntryFacts } from "../../views/records/speech.ts";

/** A rank is given only as far down as the hall of fame shows. */
const TOLD_RANKS = 100;

export async function ownEntry(
  tx: Transaction,
  saved: SavedGame,
): Promise<EntryFacts | undefined> {
  const entry = await entryOf(tx, saved);
  if (!entry) return undefined;
  const { table, played, standing, places } = entry;
  const { name, autoName } = await loadPlayer(tx, saved.player);
  const rankIn = (period: Period): Promise<number | undefined> =>
    rankOf(tx, table, period, played, TOLD_RANKS);
  const today = places && rowIn(places, "day", tx.now);
  const mayRank = standing === "listed" || standing === "better";
  return {
    table,
    standing,
    name: standing === "listed" ? places?.name : name,
    isAuto: autoName !== undefined,
    isTooFast: isTooFast(table, played),
    costsRank: costsRank(entry),
    rowResult: places && resultOf(table, places),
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
  return saved.game.options.name ?? (await entryOf(tx, saved))?.places?.name ??
    name;
}
