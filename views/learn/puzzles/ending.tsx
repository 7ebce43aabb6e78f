// The end panel of a puzzle: the result, the buttons for the next one, and the
// proof.
import { cellName } from "../../../engine/board/grid.ts";
import { fatalMines } from "../../../engine/learn/loss.ts";
import {
  endsRush,
  isMissed,
  isSolved,
} from "../../../engine/variants/puzzle-score.ts";
import { puzzleOf } from "../../../engine/rules/source.ts";
import type { Html } from "../../parts/html.ts";
import { sentences } from "../../parts/sentences.ts";
import type { PartProps } from "../../play/screen.ts";
import { LessonLink } from "../lesson-form.tsx";
import { ideaWords, proofWords } from "../proof-speech.ts";
import { PuzzleForm, requestAfter } from "./form.tsx";
import { consequenceWords, verdictWords } from "./speech.ts";

export function PuzzleEnding({ screen }: PartProps): Html {
  const { w, view, playable } = screen;
  const { solved, missed, timeUp } = w.puzzles;
  const mines = fatalMines(view).map((cell) => cellName(view.options, cell));
  return (
    <>
      <h2 id="outcome">
        {isSolved(view) ? solved : isMissed(view) ? missed : timeUp}
      </h2>
      {playable && (
        <>
          <p class="cause">
            <span id="cause">
              {mines.length > 0 ? w.say.exploded(mines) : verdictWords(w, view)}
            </span>{" "}
            <b>{consequenceWords(w, view)}</b>
          </p>
          <NextPuzzleButtons screen={screen} />
        </>
      )}
      <Solution screen={screen} />
    </>
  );
}

function NextPuzzleButtons({ screen: { w, id, view } }: PartProps): Html {
  const puzzle = puzzleOf(view.options)!;
  const request = requestAfter(puzzle);
  const isRushOver = request === "rush" && endsRush(view);
  const isPractice = !puzzle.stake && !puzzle.rush;
  const { rush, next, another, toRated } = w.puzzles;
  return (
    <>
      <div class="actions">
        <PuzzleForm puzzle={request} leaves={isRushOver ? undefined : id}>
          <button id="next-puzzle" type="submit" class="primary">
            {isRushOver ? rush.again : isPractice ? another : next}
          </button>
        </PuzzleForm>
        {isPractice && (
          <PuzzleForm puzzle="next">
            <button type="submit">{toRated}</button>
          </PuzzleForm>
        )}
      </div>
      {puzzle.rush && !isRushOver && <p class="note">{rush.clockRuns}</p>}
    </>
  );
}

/** Whoever found the cell may unfold its proof. Everyone else is shown it. */
function Solution({ screen: { w, view, advice } }: PartProps): Html | null {
  const proof = advice.lossProofs?.safe;
  if (!proof) return null;
  return (
    <div id="fault">
      {sentences(w, [
        !isSolved(view) && w.puzzles.answer(cellName(view.options, proof.cell)),
        ideaWords(w, proof),
      ])}{" "}
      <details id="proof" open={!isSolved(view)}>
        <summary>{w.proof.why}</summary>
        <ol>{proofWords(w, view, proof).map((step) => <li>{step}</li>)}</ol>
        <LessonLink w={w} lesson={proof.idea} />
      </details>
    </div>
  );
}
