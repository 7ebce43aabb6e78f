import type { Options } from "../../engine/rules/game.ts";
import type { Source } from "../../engine/rules/source.ts";
import { dailySourceView } from "../daily/source-view.ts";
import { lessonSourceView } from "../learn/source-view.tsx";
import { puzzleSourceView } from "../learn/puzzles/source-view.tsx";
import type { Place } from "../parts/places.ts";
import type { GameScreen } from "./screen.ts";
import type { SourceView } from "./source-view.ts";

const VIEWS: Partial<Record<Source["kind"], SourceView>> = {
  daily: dailySourceView,
  lesson: lessonSourceView,
  drill: { place: "learn", isExercise: true },
  puzzle: puzzleSourceView,
};

export function sourceView({ source }: Options): SourceView {
  return VIEWS[source.kind] ?? {};
}

/** The place in the site that a game's page belongs to. */
export function placeOfGame({ match, view }: GameScreen): Place {
  return match ? "together" : sourceView(view.options).place ?? "play";
}
