import { isUnsolvedDrill } from "../../engine/learn/drills.ts";
import { lessonOf } from "../../engine/rules/source.ts";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";
import { hasLessons, LessonLink } from "./lesson-form.tsx";

/** Under the message: the lesson that a hint rests on, and more drills. */
export function LearnLinks({ screen }: PartProps): Html {
  const { w, view, advice: { hint } } = screen;
  return (
    <>
      {hint && hint.kind !== "start" && !lessonOf(view.options) &&
        hasLessons(view.options) && (
        <LessonLink w={w} lesson={hint.proof?.idea ?? "guess"} />
      )}
      {view.options.source.kind === "drill" && !isUnsolvedDrill(view) && (
        <a href="/learn#drills">{w.learn.drills.more}</a>
      )}
    </>
  );
}
