// A player's duels against the computer: wins and losses at each level.
import {
  COMPUTER_LEVELS,
  type ComputerLevel,
} from "../variants/duel/constants.ts";

type Score = { readonly won: number; readonly lost: number };
export type ComputerRecord = Partial<Record<ComputerLevel, Score>>;

export function sumOfRecords(
  one: ComputerRecord,
  other: ComputerRecord,
): ComputerRecord {
  const sum = { ...one };
  for (const level of COMPUTER_LEVELS) {
    if (!other[level]) continue;
    const { won, lost } = other[level];
    sum[level] = {
      won: won + (one[level]?.won ?? 0),
      lost: lost + (one[level]?.lost ?? 0),
    };
  }
  return sum;
}
