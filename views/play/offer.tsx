import { type Cell, cellName } from "../../engine/board/grid.ts";
import { isOpenDrill } from "../../engine/learn/drills.ts";
import { MAX_STEPS_AT_ONCE, stepsToTell } from "../../engine/learn/telling.ts";
import { lessonOf } from "../../engine/rules/source.ts";
import type { Hint } from "../../engine/solver/reason.ts";
import { LessonLink } from "../learn/lesson-form.tsx";
import type { Html } from "../parts/html.ts";
import { ButtonForm } from "./move-fields.tsx";
import { RestartForm } from "./restart.tsx";
import { movesPath, type PartProps, refocus } from "./screen.ts";

type OfferProps = PartProps & {
  /** An unfinished game that this one was started instead of. */
  back?: string;
  /** The first cell, if no board without guesses was found for it. */
  undealt?: Cell;
};

/** What a game offers for the moment, beneath its message. */
export function Offer({ screen, swap, back, undealt }: OfferProps): Html {
  const { w, view, view: { options }, advice: { hint } } = screen;
  return (
    <div id="offer" hx-swap-oob={swap}>
      {undealt !== undefined && (
        <>
          <ButtonForm screen={screen}>
            <button
              type="submit"
              name="command"
              value={`open ${cellName(options, undealt)}`}
              hx-post={movesPath(screen)}
            >
              {w.game.tryAgain}
            </button>
          </ButtonForm>
          <RestartForm
            screen={screen}
            options={{ ...options, source: { kind: "dealt", deal: "random" } }}
          >
            <button type="submit">{w.game.ordinaryBoard}</button>
          </RestartForm>
        </>
      )}
      {hint && hint.kind !== "start" && (
        <HintOffer screen={screen} hint={hint} />
      )}
      {options.source.kind === "drill" && !isOpenDrill(view) && (
        <a href="/learn#drills">{w.learn.drills.more}</a>
      )}
      {back && <a href={`/games/${back}`}>{w.game.back}</a>}
    </div>
  );
}

/** The way through a long reason, and to the lesson on its idea. */
function HintOffer({ screen, hint }: PartProps & { hint: Hint }): Html {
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
            type="submit"
            name="command"
            value="why"
            hx-post={movesPath(screen)}
            {...refocus(screen, "why")}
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
