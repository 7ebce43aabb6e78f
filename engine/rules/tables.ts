import type { Game } from "./game.ts";
import { LEVEL_NAMES } from "./options.ts";
import { difficultyOf, isNoGuess } from "./source.ts";

const SCORE_TABLES = [
  "arcade",
  "arcade-relaxed",
  "expedition",
  "expedition-relaxed",
] as const;
export const TABLES = [
  ...LEVEL_NAMES,
  ...LEVEL_NAMES.map((level) => `${level}-no-guess` as const),
  ...SCORE_TABLES,
] as const;
export type Table = typeof TABLES[number];

export function isScored(table: Table): table is typeof SCORE_TABLES[number] {
  return SCORE_TABLES.some((each) => each === table);
}

/** The table in which a game counts, or nothing for a practice game. */
export function tableOf(game: Game): Table | undefined {
  const { mode, level, source, chain, limitMs } = game.options;
  if (source.kind !== "dealt" || game.isMistimed) return undefined;
  if (mode === "arcade" || mode === "expedition") {
    return limitMs ? mode : `${mode}-relaxed`;
  }
  if (level === "custom" || (chain && level !== "ten")) return undefined;
  if (difficultyOf(game.options)) return undefined;
  if (game.helped || game.pauses > 0) return undefined;
  return isNoGuess(game.options) ? `${level}-no-guess` : level;
}
