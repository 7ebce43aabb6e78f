import type { Options } from "../../../engine/rules/game.ts";
import { difficultyOf, plainDealOf } from "../../../engine/rules/source.ts";
import { dailyTitle } from "../../daily/speech.ts";
import { dealName, gridName } from "../../parts/classic-choices.tsx";
import { titleFrom } from "../../parts/sentences.ts";
import { variantView } from "../../variants/variant-views.ts";
import type { Words } from "../../words/en.ts";

export function gameTitle(w: Words, options: Options): string {
  const { variant, level, source, limitMs } = options;
  if (source.kind === "lesson") return w.learn.lessons[source.lesson].title;
  if (source.kind === "puzzle") return variantView(options).title!(w);
  if (source.kind === "daily") return dailyTitle(w, source);
  const difficulty = difficultyOf(options);
  return titleFrom([
    variantView(options).title?.(w) ??
      (source.kind !== "brought" && w.levels[level]),
    gridName(w, options.grid),
    source.kind === "dealt"
      ? dealName(w, plainDealOf(options))
      : w.origins[source.kind],
    difficulty !== undefined && w.learn.graded.names[difficulty],
    variant.scored !== undefined && limitMs === undefined && w.relaxed,
  ]);
}
