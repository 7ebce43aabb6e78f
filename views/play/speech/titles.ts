import type { Options, Table } from "../../../engine/rules/game.ts";
import { difficultyOf, isNoGuess } from "../../../engine/rules/source.ts";
import { isScored } from "../../../engine/variants/variants.ts";
import { titleFrom } from "../../parts/sentences.ts";
import { tableEntry, variantView } from "../../variants/variant-views.ts";
import type { Words } from "../../words/en.ts";

export function gameTitle(w: Words, options: Options): string {
  const { variant, level, source, limitMs } = options;
  if (source.kind === "lesson") return w.learn.lessons[source.lesson].title;
  if (source.kind === "daily") return w.origins.daily;
  const difficulty = difficultyOf(options);
  return titleFrom([
    variantView(options).title?.(w) ??
      (source.kind !== "brought" && w.levels[level]),
    source.kind === "dealt"
      ? isNoGuess(options) && w.noGuess
      : w.origins[source.kind],
    difficulty !== undefined && w.learn.graded.names[difficulty],
    variant.scored !== undefined && limitMs === undefined && w.relaxed,
  ]);
}

export function tableTitle(w: Words, table: Table): string {
  return tableEntry(w, table).title;
}

/** A table's figure, with its unit: points, or a time given in ms. */
export function resultWords(w: Words, table: Table, result: number): string {
  return isScored(table) ? w.units.points(result) : w.units.time(result);
}
