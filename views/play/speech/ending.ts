import { cellName } from "../../../engine/board/grid.ts";
import { fatalMines } from "../../../engine/learn/loss.ts";
import type { View } from "../../../engine/rules/view.ts";
import { lossWords } from "../../learn/loss-speech.ts";
import { sentences } from "../../parts/sentences.ts";
import { variantView } from "../../variants/variant-views.ts";
import type { Words } from "../../words/en.ts";
import { sourceView } from "../source-views.ts";
import { fairWords } from "./fair-guesses.ts";

function outcomeWords(w: Words, view: View): string {
  const { options, result } = view;
  if (!result) return "";
  const { cleared } = sourceView(options);
  if (result.ending === "cleared" && cleared) return cleared(w);
  return variantView(options).ending(w, view, result.ending);
}

function mineWords(w: Words, view: View): string | false {
  const mines = fatalMines(view).map((cell) => cellName(view.options, cell));
  return mines.length > 0 && w.say.exploded(mines);
}

/** Why a game ended, without "Game over", which the caller has already said. */
export function causeWords(w: Words, view: View): string {
  const outcome = outcomeWords(w, view);
  return sentences(w, [
    mineWords(w, view),
    outcome !== w.ending.gameOver && outcome,
  ]);
}

/** What follows the words of the move that ended a game. */
export function endingWords(w: Words, view: View): string {
  return sentences(w, [
    outcomeWords(w, view),
    lossWords(w, view),
    fairWords(w, view),
  ]);
}

/** All about an ending, for someone who did not hear its last move. */
export function recapWords(w: Words, view: View): string {
  return sentences(w, [mineWords(w, view), endingWords(w, view)]);
}
