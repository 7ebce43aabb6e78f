import type { Options } from "../../../engine/rules/game.ts";
import {
  difficultyOf,
  plainDealOf,
  type Source,
} from "../../../engine/rules/source.ts";
import { dealName, gridName } from "../../parts/classic-choices.tsx";
import { titleFrom } from "../../parts/sentences.ts";
import { variantView } from "../../variants/variant-views.ts";
import type { Words } from "../../words/en.ts";
import { sourceView } from "../source-views.ts";

export function gameTitle(w: Words, options: Options): string {
  const { variant, level, source, limitMs } = options;
  const { title } = sourceView(options);
  if (title) return title(w, options);
  const origins: Partial<Record<Source["kind"], string>> = w.origins;
  const difficulty = difficultyOf(options);
  return titleFrom([
    variantView(options).title?.(w) ??
      (source.kind !== "brought" && w.levels[level]),
    gridName(w, options.grid),
    source.kind === "dealt"
      ? dealName(w, plainDealOf(options))
      : origins[source.kind] ?? false,
    difficulty !== undefined && w.learn.graded.names[difficulty],
    variant.scored !== undefined && limitMs === undefined && w.relaxed,
  ]);
}
