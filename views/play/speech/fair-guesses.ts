import type { View } from "../../../engine/rules/view.ts";
import { sentences } from "../../parts/sentences.ts";
import type { Words } from "../../words/en.ts";

/**
 * For an ended game with fair guesses: why the fatal move was not protected,
 * and how many guesses were.
 */
export function fairWords(w: Words, view: View): string {
  if (view.forcedGuesses === undefined) return "";
  const { result, lastCell, cells } = view;
  const wasChord = result?.ending === "mine" && lastCell !== undefined &&
    typeof cells[lastCell] === "number";
  const { chord, safeCell } = w.fair.unprotected;
  return sentences(w, [
    wasChord ? chord : result?.verdict?.kind === "needless" && safeCell,
    // After a loss, "no guess was forced" could be untrue of a chord.
    (view.forcedGuesses > 0 || view.status === "won") &&
    w.fair.forced(view.forcedGuesses),
  ]);
}
