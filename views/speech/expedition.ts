import type { ClearedBoard, Opened } from "../../engine/rules/move.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Words } from "../words/en.ts";
import { sentences } from "./sentences.ts";

export function clearedBoardWords(
  w: Words,
  { options }: View,
  { round, isClean, score }: ClearedBoard,
): string[] {
  const e = w.expedition;
  return [
    e.cleared(round),
    ...isClean ? [e.clean] : [],
    w.say.score(score),
    ...options.limitMs === undefined ? [] : [e.timeAdded],
  ];
}

/** What to say of a run that waits for its reward, when there is no move to tell of. */
export function betweenWords(w: Words, view: View): string {
  const { round = 1, cells, score } = view;
  const isClean = !cells.includes("exploded");
  return sentences(w, [
    ...clearedBoardWords(w, view, { round, isClean, score }),
    choiceWords(w, view),
  ]);
}

export function onwardWords(
  w: Words,
  { reward, round }: NonNullable<Opened["onward"]>,
): string[] {
  const e = w.expedition;
  return [e.took(e.rewards[reward].about), e.onBoard(round)];
}

export function choiceWords(
  { expedition: e }: Words,
  { rewards }: View,
): string {
  return e.pickFrom(e.or(rewards.map((reward) => e.rewards[reward].name)));
}
