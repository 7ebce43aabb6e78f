import type { LocalTime } from "../daily/dates.ts";
import { type Lesson, LESSON_NAMES } from "../rules/source.ts";
import type { Idea } from "../solver/proof.ts";
import type { Drill } from "./drills.ts";
import type { Learning } from "./learning.ts";
import { dueIdeas } from "./puzzles/progress.ts";

export type Suggestion =
  | { readonly kind: "puzzles"; readonly due: readonly Idea[] }
  | { readonly kind: "drill"; readonly drill: Drill }
  | { readonly kind: "lesson"; readonly lesson: Lesson };

/** Whoever has won a game knows what these teach. */
const BASICS: readonly Lesson[] = ["number", "flag"];

/** What to learn next: what is due, the newest drill, the first lesson still to do, or else puzzles. */
export function suggestionFor(
  { drills: [drill], cleared, puzzles }: Learning,
  { hasWon, time }: { hasWon: boolean; time: LocalTime },
): Suggestion {
  const due = dueIdeas(puzzles, time);
  if (due.length > 0) return { kind: "puzzles", due };
  if (drill) return { kind: "drill", drill };
  const lesson = LESSON_NAMES.find((each) =>
    !cleared[each] && !(hasWon && BASICS.includes(each))
  );
  return lesson ? { kind: "lesson", lesson } : { kind: "puzzles", due };
}
