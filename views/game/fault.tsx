import type { Proof } from "../../engine/solver/proof.ts";
import type { Html } from "../parts/html.ts";
import { LessonLink } from "../parts/lesson-form.tsx";
import { faultWords } from "../speech/advice.ts";
import { ideaWords, proofWords } from "../speech/proof.ts";
import type { PartProps } from "./screen.ts";

/** "Was it my fault?", with what could have been found, and the lesson on it. */
export function Fault({ screen }: PartProps): Html {
  const { w, view, advice: { hindsight: { mine, safe } = {} } } = screen;
  const { verdict, missed } = view.result ?? {};
  const isFault = verdict && verdict.kind !== "safe" &&
    (verdict.kind === "needless" || verdict.risk === 1);
  const told = safe ? proofWords(w, view, safe) : [];
  const isMineNews = mine &&
    proofWords(w, view, mine).some((step) => !told.includes(step));
  return (
    <div id="fault">
      <b>{w.ending.fault}</b>{" "}
      {verdict && (isFault ? w.solver.yes : w.solver.no) + w.space}
      {faultWords(w, view)} {(mine || safe) && (
        <details>
          <summary>{w.proof.why}</summary>
          {isMineNews && <Reason screen={screen} proof={mine} />}
          {safe && <Reason screen={screen} proof={safe} />}
          {missed && <LessonLink w={w} lesson={missed} />}
        </details>
      )}
    </div>
  );
}

function Reason(
  { screen: { w, view }, proof }: PartProps & { proof: Proof },
): Html {
  return (
    <>
      <p>{ideaWords(w, proof)}</p>
      <ol>{proofWords(w, view, proof).map((step) => <li>{step}</li>)}</ol>
    </>
  );
}
