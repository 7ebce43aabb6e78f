// A puzzle is decided by the first cell opened: it must be one that was provably safe.
import { type Cell, neighbours } from "../board/grid.ts";
import type { Variant } from "../rules/game.ts";
import { endGame } from "../rules/state.ts";
import { classic, verbsOf } from "./classic.ts";
import { RUSH_MISSES, rushScoreOf } from "./puzzle-score.ts";

/** Its state is the cells that are provably safe, which must never reach a view. */
export const puzzle: Variant<readonly Cell[]> = {
  ...classic,
  name: "puzzle",
  version: 1,
  verbs: verbsOf(["chord"]),
  // The proof is drawn on the board, and the other mines would make it hard to see.
  showsMinesAfterLoss: false,
  boards: "own",
  tables: [],
  initialState: [],

  tableOf: () => undefined,
  afterOpening(game, { move, cells, exploded }) {
    const reach = move.verb === "chord"
      ? neighbours(game.options, move.cell)
      : [move.cell];
    const pressed = cells.filter((cell) => reach.includes(cell));
    const guessed = pressed.filter((cell) => !game.variantState.includes(cell));
    const ending = guessed.length > 0 ? "unproven" : "cleared";
    const result = endGame(game, exploded.length > 0 ? "mine" : ending);
    // The cell that decided it comes first.
    const openedLast = [...new Set([...guessed, ...cells])];
    game.result = { ...result, openedLast };
  },
  rewound: (game) => ({
    ...classic.rewound(game),
    variantState: game.variantState,
  }),
};

/** One puzzle of a rush. Its time limit is what the rush had left. */
export const rush: Variant<readonly Cell[]> = {
  ...puzzle,
  name: "rush",
  startsAtOnce: true,
  lives: (game) => RUSH_MISSES - rushScoreOf(game).misses,
  score: (game) => rushScoreOf(game).solved,
};
