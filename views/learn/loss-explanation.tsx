import { causeOfLoss } from "../../engine/learn/loss.ts";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";
import { ColourKey } from "./colour-key.tsx";
import { hasLessons, LessonLink } from "./lesson-form.tsx";
import { lossWords } from "./loss-speech.ts";
import { ideaWords, proofsWords } from "./proof-speech.ts";

/** Why a game was lost, with what could have been found, and the lesson on it. */
export function LossExplanation({ screen }: PartProps): Html | null {
  const { w, view } = screen;
  const cause = causeOfLoss(view);
  if (!cause) return null;
  return (
    <div id="fault" data-verdict={cause.kind}>
      <b>{w.solver.verdicts[cause.kind]}</b>
      {w.space}
      {lossWords(w, view)} <Proofs screen={screen} />
      <ColourKey screen={screen} />
    </div>
  );
}

function Proofs({ screen: { w, view, advice } }: PartProps): Html | null {
  const { mine, safe } = advice.lossProofs ?? {};
  const proofs = [mine, safe].filter((proof) => proof !== undefined);
  if (proofs.length === 0) return null;
  const missed = view.result?.missed;
  return (
    <details>
      <summary>{w.proof.why}</summary>
      {proofsWords(w, view, proofs).map((steps, at) =>
        steps.length > 0 && (
          <>
            {proofs[at].idea !== proofs[at - 1]?.idea && (
              <p>{ideaWords(w, proofs[at])}</p>
            )}
            <ol>{steps.map((step) => <li>{step}</li>)}</ol>
          </>
        )
      )}
      {missed && hasLessons(view.options) && (
        <LessonLink w={w} lesson={missed} />
      )}
    </details>
  );
}
