import { fatalMines } from "../../engine/analysis/loss.ts";
import { cellName } from "../../engine/board/grid.ts";
import { MODES } from "../../engine/rules/modes.ts";
import { lessonOf } from "../../engine/rules/source.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Words } from "../words/en.ts";
import { lossWords } from "./loss.ts";
import { sentences } from "./sentences.ts";

function clearedWords(w: Words, { options, elapsedMs }: View): string {
  if (lessonOf(options)) return w.learn.done;
  return options.source.kind === "race"
    ? w.race.cleared(elapsedMs)
    : w.ending.won(elapsedMs);
}

function howWords(w: Words, view: View): string {
  if (!view.result) return "";
  const { scored } = MODES[view.options.mode];
  const how = {
    cleared: clearedWords(w, view),
    mine: scored ? w.ending.noLives : w.ending.gameOver,
    time: view.options.source.kind === "race" ? w.race.ended : w.ending.timeUp,
    "gave-up": w.ending.gaveUp,
    abandoned: w.ending.abandoned,
  }[view.result.ending];
  return sentences(w, [
    how,
    view.round !== undefined && w.expedition.endedOn(view.round),
    scored && w.say.score(view.score),
  ]);
}

function mineWords(w: Words, view: View): string | false {
  const mines = fatalMines(view).map((cell) => cellName(view.options, cell));
  return mines.length > 0 && w.say.exploded(mines);
}

/** Why a game ended, where it is known already that it has. */
export function causeWords(w: Words, view: View): string {
  const how = howWords(w, view);
  return sentences(w, [mineWords(w, view), how !== w.ending.gameOver && how]);
}

/** What follows the words of the move that ended a game. */
export function endingWords(w: Words, view: View): string {
  return sentences(w, [howWords(w, view), lossWords(w, view)]);
}

/** All about an ending, for someone who did not hear its last move. */
export function recapWords(w: Words, view: View): string {
  return sentences(w, [mineWords(w, view), endingWords(w, view)]);
}
