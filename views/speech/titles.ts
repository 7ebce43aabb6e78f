import { MODES } from "../../engine/rules/modes.ts";
import { LEVEL_NAMES, type Options } from "../../engine/rules/options.ts";
import { difficultyOf, isNoGuess } from "../../engine/rules/source.ts";
import { isScored, type Table } from "../../engine/rules/tables.ts";
import type { Words } from "../words/en.ts";

function joined(parts: (string | false)[]): string {
  return parts.filter((part) => part).join(" · ");
}

/** The name of a mode that is played for points. */
export function modeTitle(w: Words, mode: string): string {
  return mode.startsWith("expedition") ? w.expedition.title : w.modes.arcade;
}

export function gameTitle(w: Words, options: Options): string {
  const { mode, level, source, limitMs } = options;
  if (source.kind === "lesson") return w.learn.lessons[source.lesson].title;
  if (source.kind === "daily") return w.origins.daily;
  const difficulty = difficultyOf(options);
  const { scored } = MODES[mode];
  return joined([
    scored ? modeTitle(w, mode) : source.kind !== "brought" && w.levels[level],
    source.kind === "dealt"
      ? isNoGuess(options) && w.noGuess
      : w.origins[source.kind],
    difficulty !== undefined && w.learn.graded.names[difficulty],
    scored && limitMs === undefined && w.relaxed,
  ]);
}

/** The fields of `POST /games` for a game that counts in a table. */
export function tableLevel(table: Table): {
  level?: typeof LEVEL_NAMES[number];
  no_guess: boolean;
} {
  const level = LEVEL_NAMES.find((name) => table.startsWith(name));
  return { level, no_guess: level !== undefined && table !== level };
}

export function tableTitle(w: Words, table: Table): string {
  const { level, no_guess } = tableLevel(table);
  return joined([
    level ? w.levels[level] : modeTitle(w, table),
    no_guess && w.noGuess,
    table.endsWith("-relaxed") && w.relaxed,
  ]);
}

/** A table's figure, with its unit: points, or a time given in ms. */
export function resultWords(w: Words, table: Table, result: number): string {
  return isScored(table) ? w.units.points(result) : w.units.time(result);
}
