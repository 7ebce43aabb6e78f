// What the variants that are played for points have in common.
import type { Variant } from "../../engine/rules/game.ts";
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
    ending: (w, view, ending) =>
      sentences(w, [
        ending === "mine"
          ? w.ending.noLives
          : classicView.ending(w, view, ending),
        view.round !== undefined && w.expedition.endedOn(view.round.number),
        w.say.score(view.score),
      ]),
  };
}
