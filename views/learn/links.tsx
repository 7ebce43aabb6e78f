import { isOpenDrill } from "../../engine/learn/drills.ts";
import {
  MAX_STEPS_AT_ONCE,
  stepsToTell,
} from "../../engine/learn/hint-steps.ts";
import { lessonOf } from "../../engine/rules/source.ts";
import type { Hint } from "../../engine/solver/reason.ts";
import type { Html } from "../parts/html.ts";
import { ButtonForm } from "../play/move-fields.tsx";
import {
  commandAttributes,
  focusAttributes,
  type PartProps,
} from "../play/screen.ts";
import { LessonLink } from "./lesson-form.tsx";

/** Under the message: a button to step through a hint, its lesson, and more drills. */
export function LearnLinks({ screen }: PartProps): Html {
  const { w, view, advice: { hint } } = screen;
  return (
    <>
      {hint && hint.kind !== "start" && (
        <HintLinks screen={screen} hint={hint} />
      )}
      {view.options.source.kind === "drill" && !isOpenDrill(view) && (
        <a href="/learn#drills">{w.learn.drills.more}</a>
      )}
    </>
  );
}

function HintLinks({ screen, hint }: PartProps & { hint: Hint }): Html {
  const { w, view } = screen;
  const isStepping = typeof view.hintPart === "number";
  const hasSteps = hint.proof && view.hintPart !== "nudge" &&
    (isStepping || stepsToTell(view, hint.proof).length > MAX_STEPS_AT_ONCE);
  return (
    <>
      {hasSteps && (
        <ButtonForm screen={screen}>
          <button
            id="why"
            {...commandAttributes(screen, "why")}
            {...focusAttributes(screen, "why")}
          >
            {isStepping ? w.proof.nextStep : w.proof.why}
          </button>
        </ButtonForm>
      )}
      {!lessonOf(view.options) && (
        <LessonLink w={w} lesson={hint.proof?.idea ?? "guess"} />
      )}
    </>
  );
}
