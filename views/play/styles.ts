import { dailySourceOf, ghostOf, lessonOf } from "../../engine/rules/source.ts";
import { kindView } from "../matches/kinds.ts";
import { variantView } from "../variants/variant-views.ts";
import type { GameScreen } from "./screen.ts";

export function stylesOf({ view, settings, match }: GameScreen): string[] {
  return [
    ...["game", "header", "controls", "board", "cells", "ending", "sizes"],
    ...view.options.grid ? [view.options.grid] : [],
    ...variantView(view.options).styles,
    ...match ? kindView(match).styles : [],
    ...ghostOf(view.options) ? ["race"] : [],
    ...dailySourceOf(view.options) ? ["daily-ending", "club-mates"] : [],
    ...lessonOf(view.options) ? ["learn"] : [],
    ...settings.skin === "classic" ? ["classic-skin"] : [],
  ];
}
