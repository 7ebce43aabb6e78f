import type { Options } from "../../engine/rules/game.ts";
import type { Source } from "../../engine/rules/source.ts";
import { dailySourceView } from "../daily/source-view.ts";
import { lessonSourceView } from "../learn/source-view.tsx";
import { puzzleSourceView } from "../learn/puzzles/source-view.tsx";
import type { SourceView } from "./source-view.ts";

const VIEWS: Partial<Record<Source["kind"], SourceView>> = {
  daily: dailySourceView,
  lesson: lessonSourceView,
  drill: { isExercise: true },
  puzzle: puzzleSourceView,
};

export function sourceView({ source }: Options): SourceView {
  return VIEWS[source.kind] ?? {};
}
