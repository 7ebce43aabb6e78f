// What a lesson adds to the game screen.
import { nextLesson } from "../../engine/learn/learning.ts";
import { lessonOf } from "../../engine/rules/source.ts";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";
import type { SourceView } from "../play/source-view.ts";
import { LessonForm } from "./lesson-form.tsx";

export const lessonSourceView: SourceView = {
  place: "learn",
  title: (w, options) => w.learn.lessons[lessonOf(options)!].title,
  styles: ["learn"],
  isExercise: true,
  buttons: (options) =>
    lessonOf(options) === "guess" ? ["hint", "odds"] : ["hint"],
  // Flags are the second lesson.
  hidesTools: (options) => lessonOf(options) === "number",
  BarLink: ({ screen: { w } }) => <a href="/learn">{w.learn.all}</a>,
  Panel: LessonText,
  panelGreets: true,
  NextForm: ({ screen: { id, view }, children }) => (
    <LessonForm lesson={lessonOf(view.options)!} leaves={id}>
      {children}
    </LessonForm>
  ),
  EndActions: LessonActions,
  cleared: (w) => w.learn.done,
};

function LessonText({ screen: { w, view } }: PartProps): Html {
  const { text, goal } = w.learn.lessons[lessonOf(view.options)!];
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
function LessonActions({ screen: { w, id, view } }: PartProps): Html {
  const lesson = lessonOf(view.options)!;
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
