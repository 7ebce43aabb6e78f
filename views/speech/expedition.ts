import type { Opened } from "../../engine/rules/move.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Words } from "../words/en.ts";
import { sentences } from "./sentences.ts";

/** What to say of a cleared board, and of the choice that follows. */
export function betweenWords(w: Words, view: View): string {
  const { round = 1, cells, options, score } = view;
  const e = w.expedition;
  return sentences(w, [
    e.cleared(round),
    !cells.includes("exploded") && e.clean,
    w.say.score(score),
    options.limitMs !== undefined && e.timeAdded,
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
