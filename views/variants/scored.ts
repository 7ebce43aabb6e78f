// What the variants that are played for points have in common.
import type { Ending, Variant } from "../../engine/rules/game.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Figure } from "../parts/figures.tsx";
import { sentences, titleFrom } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import { classicView } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export function scoredView(
  { name: mode, tables: [timed, relaxed] }: Variant,
  title: (w: Words) => string,
  timedLabel: (w: Words) => string,
): VariantView {
  return {
    ...classicView,
    title,
    tableGroups: (w) => [{
      title: title(w),
      tables: [
        {
          table: timed,
          label: timedLabel(w),
          title: title(w),
          fields: { mode },
        },
        {
          table: relaxed,
          label: w.relaxed,
          title: titleFrom([title(w), w.relaxed]),
          fields: { mode, limit: "none" },
        },
      ],
    }],
    styles: ["arcade"],
    readouts: ["lives", "score", "suits", "detectors"],
    status: (
      w,
      { score, lives, detectors },
    ) => [w.say.score(score), w.say.kit(lives, detectors)],
    tiles: (w, view, [time, bbbv]) => [scoreTile(w, view), time, bbbv],
    ending: (w, view, ending) =>
      sentences(w, [scoredCause(w, view, ending), w.say.score(view.score)]),
  };
}

export function scoreTile(w: Words, { score }: View): Figure {
  return { label: w.game.score, value: w.format.number(score) };
}

export function scoredCause(w: Words, view: View, ending: Ending): string {
  return ending === "mine"
    ? w.ending.noLives
    : classicView.ending(w, view, ending);
}
