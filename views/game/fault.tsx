import { MAX_STEPS_AT_ONCE } from "../../engine/analysis/telling.ts";
import { cellName } from "../../engine/board/grid.ts";
import type { Proof } from "../../engine/solver/proof.ts";
import type { Html } from "../parts/html.ts";
import { LessonLink } from "../parts/lesson-form.tsx";
import { faultWords } from "../speech/advice.ts";
import { ideaWords, proofWords } from "../speech/proof.ts";
import { sentences } from "../speech/sentences.ts";
import type { PartProps } from "./screen.ts";

/** "Was it my fault?", with the reasons that could have been found. */
export function Fault({ screen }: PartProps): Html {
  const { w, view, advice: { hindsight } } = screen;

  const { verdict, missed } = view.result ?? {};
  const isFault = verdict && verdict.kind !== "safe" &&
    (verdict.kind === "needless" || verdict.risk === 1);
  return (
    <div id="fault">
      <p>
        <b>{w.ending.fault}</b>{" "}
        {verdict && (isFault ? w.solver.yes : w.solver.no) + w.space}
        {faultWords(w, view)}
      </p>
      {hindsight?.mine && <Reason screen={screen} proof={hindsight.mine} />}
      {hindsight?.safe && <Reason screen={screen} proof={hindsight.safe} />}
      {missed && <LessonLink w={w} lesson={missed} />}
    </div>
  );
}

function Reason(
  { screen: { w, view }, proof }: PartProps & { proof: Proof },
): Html {
  const steps = proofWords(w, view, proof);
  const idea = ideaWords(w, proof);
  if (steps.length <= MAX_STEPS_AT_ONCE) {
    return <p class="note">{sentences(w, [idea, ...steps])}</p>;
  }
  return (
    <details class="note">
      <summary>
        {w.proof.inSteps(cellName(view.options, proof.cell), steps.length)}
      </summary>
      {idea}
      <ol>{steps.map((step) => <li>{step}</li>)}</ol>
    </details>
  );
}
