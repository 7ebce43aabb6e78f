// Classic Minesweeper. The other variants are written as changes to it, so editing
// this would change their stored games too. For new rules, add a version.
import { type Grid, GRIDS } from "../board/adjacency.ts";
import type { Table, Variant } from "../rules/game.ts";
import { type Level, LEVEL_NAMES } from "../rules/levels.ts";
import { HELP_VERBS, type Verb } from "../rules/move.ts";
import {
  difficultyOf,
  PLAIN_DEALS,
  type PlainDeal,
  plainDealOf,
} from "../rules/source.ts";
import { endGame, newGame } from "../rules/state.ts";

export function verbsOf(...lists: (readonly Verb[])[]): ReadonlySet<Verb> {
  return new Set([
    "open",
    "flag",
    "question",
    "unmark",
    "end",
    ...lists.flat(),
  ]);
}

/** Such as `expert`, `expert-fair` or `expert-no-guess-hex`. */
export function classicTable(
  level: Level,
  deal: PlainDeal,
  grid: Grid = "square",
): Table {
  return [level, deal, grid]
    .filter((part) => part !== "random" && part !== "square").join("-");
}

export const classic: Variant = {
  name: "classic",
  version: 1,
  verbs: verbsOf(
    ["chord", "pause", "resume", "undo", "odds off", "warn"],
    HELP_VERBS,
  ),
  floods: true,
  startsAtOnce: false,
  survivesMines: false,
  showsMinesAfterLoss: true,
  clearedMines: "flag",
  boards: "any",
  tables: GRIDS.flatMap((grid) =>
    PLAIN_DEALS.flatMap((deal) =>
      LEVEL_NAMES.map((level) => classicTable(level, deal, grid))
    )
  ),
  initialState: undefined,

  tableOf({ options, helped, pauses }) {
    const { level, chain } = options;
    if (level === "custom" || (chain && level !== "ten")) return undefined;
    if (difficultyOf(options) || helped || pauses > 0) return undefined;
    return classicTable(level, plainDealOf(options), options.grid);
  },
  itemsToDeal: () => ({ suit: 0, detector: 0 }),
  lives: ({ counts }) => 1 + counts.suit - counts.exploded,
  detectors: ({ counts, detectorsSpent }) => counts.detector - detectorsSpent,
  score: ({ counts }) => counts.safe,
  penaltyMs: () => 0,
  afterClearing(game, opened) {
    endGame(game, "cleared");
    return opened;
  },
  rewound: ({ options, field }) => newGame(options, 0, field?.layout),
};
