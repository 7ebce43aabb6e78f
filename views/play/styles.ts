import { ghostOf } from "../../engine/rules/source.ts";
import { kindView } from "../matches/kinds.ts";
import { variantView } from "../variants/variant-views.ts";
import type { GameScreen } from "./screen.ts";
import { sourceView } from "./source-views.ts";

export function stylesOf({ view, settings, match }: GameScreen): string[] {
  return [
    ...["game", "header", "controls", "board", "cells", "ending", "sizes"],
    ...view.options.grid ? [view.options.grid] : [],
    ...variantView(view.options).styles,
    ...match ? kindView(match).styles : [],
    ...ghostOf(view.options) ? ["race"] : [],
    ...sourceView(view.options).styles ?? [],
    ...settings.skin === "classic" ? ["classic-skin"] : [],
  ];
}
