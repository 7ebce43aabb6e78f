import type { RowStanding } from "../../engine/records/rows.ts";
import type { Table } from "../../engine/rules/game.ts";
import { isScored } from "../../engine/variants/variants.ts";
import { sentences } from "../parts/sentences.ts";
import { tableEntry } from "../variants/variant-views.ts";
import type { Words } from "../words/en.ts";

/** How an ended game stands in its table, for its player. */
export type EntryFacts = {
  readonly table: Table;
  readonly standing: RowStanding;
  /** The name on its row, or else the one that the player last used. */
  readonly name?: string;
  /** Whether their new bests enter the hall of fame automatically. */
  readonly isAuto: boolean;
  /** The result that they already have in the table. */
  readonly rowResult?: number;
  /** By how much this game beat their best. */
  readonly gain?: number;
  readonly rank?: number;
  /** Its rank today, where it is the player's best of the day but not of all. */
  readonly rankToday?: number;
  readonly isTooFast: boolean;
  /** Entering this too-fast game would cost them their row in the main table. */
  readonly costsRank: boolean;
};

/** The rank of a game that has entered its table, to follow the ending's words. */
export function rankWords(w: Words, entry?: EntryFacts): string {
  return entry?.standing === "listed" ? standingWords(w, entry) : "";
}

export function standingWords(w: Words, entry: EntryFacts): string {
  const { table, standing, rowResult = 0, gain, rank, rankToday } = entry;
  const section = entry.isTooFast && w.leaderboard.listedApart;
  if (standing === "barred") return w.leaderboard.barred;
  if (standing === "outdone") {
    return sentences(w, [
      w.ending.outdone(resultWords(w, table, rowResult)),
      !!rankToday && w.leaderboard.rankToday(rankToday),
      !!rankToday && section,
    ]);
  }
  const margin = isScored(table) ? w.units.points : w.units.margin;
  return sentences(w, [
    !!gain && w.ending.newBest(margin(gain)),
    rank
      ? w.ending.rank[standing](rank)
      : standing === "listed" && w.ending.entered,
    section,
    entry.costsRank && w.leaderboard.replacesRow,
  ]);
}

export function tableTitle(w: Words, table: Table): string {
  return tableEntry(w, table).title;
}

/** A table's figure, with its unit: points, or a time given in ms. */
export function resultWords(w: Words, table: Table, result: number): string {
  return isScored(table) ? w.units.points(result) : w.units.time(result);
}
