import { type Grid, GRIDS } from "../../engine/board/adjacency.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { PLAIN_DEALS, type PlainDeal } from "../../engine/rules/source.ts";
import { classicTable } from "../../engine/variants/classic.ts";
import { dealName, dealValues, gridName } from "../parts/classic-choices.tsx";
import { titleFrom } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import type { TableGroup, VariantView } from "./variant-view.ts";

function tableGroup(w: Words, grid: Grid, deal: PlainDeal): TableGroup {
  const names = [gridName(w, grid), dealName(w, deal)];
  return {
    title: titleFrom(names) || w.modes.classic,
    isFolded: grid !== "square" || deal === "fair",
    tables: LEVEL_NAMES.map((level) => ({
      table: classicTable(level, deal, grid),
      label: w.levels[level],
      title: titleFrom([w.levels[level], ...names]),
      fields: { level, ...dealValues(deal, grid) },
    })),
  };
}

export const classicView: VariantView = {
  tableGroups: (w) =>
    GRIDS.flatMap((grid) =>
      PLAIN_DEALS.map((deal) => tableGroup(w, grid, deal))
    ),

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
