import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { classicTable } from "../../engine/variants/classic.ts";
import { titleFrom } from "../parts/sentences.ts";
import type { VariantView } from "./variant-view.ts";

export const classicView: VariantView = {
  tableGroups: (w) =>
    [false, true].map((isNoGuess) => ({
      title: isNoGuess ? w.noGuess : w.modes.classic,
      tables: LEVEL_NAMES.map((level) => ({
        table: classicTable(level, isNoGuess),
        label: w.levels[level],
        title: titleFrom([w.levels[level], isNoGuess && w.noGuess]),
        fields: { level, no_guess: isNoGuess },
      })),
    })),

  styles: [],
  scripts: [],
  readouts: [],
  countsDown: false,
  hasStartButton: false,
  cheersSurvival: false,
  greetsWithStatus: false,

  tiles: (_w, _view, usual) => usual,
  playAgain: (w) => w.game.newGame,
  askAgain: (w) => w.game.askAgain,
  noSuchMove: (w) => w.say.refused["not-in-mode"],
  firstMove: (w) => w.say.begin,
  greeting: () => "",
  status: () => [],
  prompt: () => "",
  blast: (w, { exploded, lives }) => w.say.survived(exploded.length, lives),
  opening: (_w, _view, _opened, words) => words,
  ending: (w, { elapsedMs }, ending) =>
    ({
      cleared: w.ending.won(elapsedMs),
      mine: w.ending.gameOver,
      unproven: w.ending.gameOver,
      time: w.ending.timeUp,
      "gave-up": w.ending.gaveUp,
      abandoned: w.ending.abandoned,
    })[ending],
};
