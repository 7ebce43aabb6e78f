import { endingWords, turnWords } from "../matches/duel/speech.ts";
import { classicView } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export const duelView: VariantView = {
  ...classicView,
  title: () => "",
  tableGroups: () => [],
  scripts: ["duel"],
  cheersSurvival: true,
  outcome: (w) => w.origins.duel,
  wonTitle: (w, { seat }) =>
    seat === undefined ? w.ending.lostTitle : w.duel.wonTitle,
  note: (w) => w.duel.goal,
  endLabel: (w) => w.duel.resign,
  askAgain: (w) => ({ ...w.game.askAgain, end: w.duel.askAgain }),
  noSuchMove: (w) => w.duel.notHere,
  greeting: turnWords,
  prompt: turnWords,
  blast: (w, { exploded }) => w.duel.taken(exploded.length),
  ending: endingWords,
};
