import { lessonOf } from "../../engine/rules/source.ts";
import { variantView } from "../variants/variant-views.ts";
import type { GameScreen } from "./screen.ts";

export function stylesOf({ view, settings, race }: GameScreen): string[] {
  return [
    ...["game", "header", "controls", "board", "cells", "ending", "sizes"],
    ...variantView(view.options).styles,
    ...race ? ["race"] : [],
    ...lessonOf(view.options) ? ["learn"] : [],
    ...settings.skin === "classic" ? ["classic-skin"] : [],
  ];
}
