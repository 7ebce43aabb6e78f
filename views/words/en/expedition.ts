import {
  EXPEDITION,
  type ExpeditionTerms,
} from "../../../engine/variants/expedition.ts";
import { lives, noun, points, seconds } from "./phrases.ts";

const E = EXPEDITION;
const detectors = noun("detector");

export const enExpedition = {
  title: "Expedition",
  about:
    "Clear board after board, each with more mines, until you run out of time or lives.",
  timed: "Against the clock",
  begin:
    "Open any cell to start. If you get stuck, use Detect to uncover a 3 × 3 block safely.",
  reached: (round: number, score: number) =>
    `Reached board ${round} and scored ${points(score)}.`,
  onBoard: (round: number) => `Board ${round}.`,
  cleared: (round: number) => `Board ${round} cleared.`,
  clean: (terms: ExpeditionTerms) =>
    `No mines hit, so its points count ${terms.cleanFactor} times.`,
  timeAdded: (terms: ExpeditionTerms) =>
    `${seconds(terms.clearMs / 1000)} added.`,
  pick: "Pick a reward",
  pickFrom: (rewards: string) => `Pick a reward: ${rewards}.`,
  or: (rewards: string[]) =>
    new Intl.ListFormat("en", { type: "disjunction" }).format(rewards),
  rewards: {
    time: {
      name: "Time",
      about: (terms: ExpeditionTerms) =>
        `${seconds(terms.rewardMs / 1000)} more`,
    },
    suit: {
      name: "Suit",
      about: (terms: ExpeditionTerms) =>
        `One more life, up to ${lives(terms.mostSuits + 1)}`,
    },
    detector: {
      name: "Detector",
      about: (terms: ExpeditionTerms) =>
        `${
          detectors(terms.rewardDetectors)
        }, up to ${terms.mostDetectors} in all`,
    },
    bonus: {
      name: "Bonus",
      about: (terms: ExpeditionTerms) =>
        `${terms.bonusFactor} × the next board’s points`,
    },
  },
  took: (reward: string) => `Reward: ${reward}.`,
  pickedElsewhere: "A reward was picked in another window.",
  askAgain: {
    end:
      "End the expedition here? You keep your points. Press End again to confirm.",
    start: "Leave this expedition and start a new one? Press again to confirm.",
  },
  again: "New expedition",
  ownBoards:
    "An expedition or a puzzle always makes its own boards, so you can’t import or retry one.",
  help: {
    title: "Expedition",
    text: [
      `Clear one ${E.side} × ${E.side} board after another, each with ${E.moreMines} more mines. Cells open, flag and chord as in classic. You start with ${
        seconds(E.startMs / 1000)
      }, one life and one detector, and the run ends when time or lives do.`,
      `A detector safely opens a 3 × 3 block and shows the mines in it. A blast suit is an extra life. Later boards can’t be solved by logic alone, so save your detectors and suits for when you’re stuck.`,
      `A safe cell is worth ${points(1)} on board 1, ${
        points(2)
      } on board 2, and so on. A board cleared without hitting a mine counts ${E.cleanFactor} times. Each cleared board adds ${
        seconds(E.clearMs / 1000)
      } and stops the clock while you pick a reward, by its button or by typing time, suit, detector or bonus.`,
    ],
  },
};
