import { type Lesson, LESSON_NAMES } from "../rules/source.ts";
import type { Drill } from "./drills.ts";
import type { Learning } from "./learning.ts";

export type Suggestion =
  | { readonly kind: "drill"; readonly drill: Drill }
  | { readonly kind: "lesson"; readonly lesson: Lesson };

/** Whoever has won a game knows what these teach. */
const BASICS: readonly Lesson[] = ["number", "flag"];

/** What to learn next: the newest drill, or else the first lesson still to do. */
export function suggestionFor(
  { drills: [drill], cleared }: Learning,
  { hasWon }: { hasWon: boolean },
): Suggestion | undefined {
  if (drill) return { kind: "drill", drill };
  const lesson = LESSON_NAMES.find((each) =>
    !cleared[each] && !(hasWon && BASICS.includes(each))
  );
  return lesson && { kind: "lesson", lesson };
}
