// What a lesson adds to the game screen.
import { nextLesson } from "../../engine/learn/learning.ts";
import type { Lesson } from "../../engine/rules/source.ts";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";
import { LessonForm } from "./lesson-form.tsx";

type LessonProps = PartProps & { lesson: Lesson };

export function LessonText({ screen: { w }, lesson }: LessonProps): Html {
  const { text, goal } = w.learn.lessons[lesson];
  return (
    <div id="lesson" class="information">
      <p>{text}</p>
      <p>
        <b>{w.learn.goal}</b> {goal}
      </p>
    </div>
  );
}

/** Where to go from a lesson that has ended. */
export function LessonActions({ screen, lesson }: LessonProps): Html {
  const { w, id, view } = screen;
  const next = view.status === "won" ? nextLesson(lesson) : undefined;
  return (
    <div class="actions">
      {next && (
        <LessonForm lesson={next} leaves={id}>
          <button type="submit" class="primary">
            {w.learn.next(w.learn.lessons[next].title)}
          </button>
        </LessonForm>
      )}
      {view.status === "won" && !next && (
        <a class="button primary" href="/">{w.learn.toGame}</a>
      )}
      <LessonForm lesson={lesson} leaves={id}>
        <button type="submit">{w.learn.another}</button>
      </LessonForm>
    </div>
  );
}
