// Two players take turns at hunting the mines on one board.
import { allCells, type Cell } from "../../board/grid.ts";
import { layoutOfMines } from "../../board/layout.ts";
import { type Random, sample } from "../../random.ts";
import { DAY_MS } from "../../rules/days.ts";
import type { Game, Options, Variant } from "../../rules/game.ts";
import type { Move, Outcome, Refusal } from "../../rules/move.ts";
import { bombBlock, whyCannotOpen } from "../../rules/reveal.ts";
import type { Mover, Turns } from "../../rules/seating.ts";
import { endGame, newGame } from "../../rules/state.ts";
import { see } from "../../rules/view.ts";
import { classic } from "../classic.ts";
import { chooseMove } from "./computer.ts";
import { type ComputerLevel, DUEL } from "./constants.ts";
import { slipsOf } from "./review.ts";
import { sightOf } from "./sight.ts";

/** The host has seat 0, and their opponent this one. */
const SECOND_SEAT = 1;

export type DuelState = Omit<Turns, "computerSeat"> & {
  /** The seat that began. */
  readonly first: number;
  readonly computer?: ComputerLevel;
};
type Duel = Game<DuelState>;

function startingState(first: number, computer?: ComputerLevel): DuelState {
  return {
    first,
    computer,
    seat: first,
    since: 0,
    scores: [0, 0],
    hasBomb: [true, true],
  };
}

export const duel: Variant<DuelState> = {
  ...classic,
  name: "duel",
  version: 1,
  verbs: new Set(["open", "bomb", "end", "claim"]),
  startsAtOnce: true,
  survivesMines: true,
  boards: "shared",
  tables: [],
  initialState: startingState(0),
  // A duel may wait for days, and its replay should not.
  clockStopsAfterMs: 30_000,
  tableOf: () => undefined,
  lives: () => Infinity,
  rewound: ({ options, field, variantState: { first, computer } }) => ({
    ...newGame(options, 0, field?.layout),
    variantState: startingState(first, computer),
  }),

  seats: {
    refusal: (game, _seating, move, mover) => turnRefusal(game, move, mover),
  },
  turns: {
    current: ({ variantState: { first: _, computer, ...turns } }) => ({
      ...turns,
      computerSeat: computer && SECOND_SEAT,
    }),
    afterMove,
    *computerMove(game, random, budget) {
      const { computer, seat } = game.variantState;
      if (!computer || seat !== SECOND_SEAT || game.result) return undefined;
      const sight = sightOf(see(game, game.movedAt, seat));
      return { ...yield* chooseMove(computer, sight, random, budget), seat };
    },
    review: slipsOf,
  },
};

/** The mines are laid at once: the first cell need not be safe, since a mine scores. */
export function newDuel(
  options: Options,
  { first, computer }: Pick<DuelState, "first" | "computer">,
  random: Random,
  now: number,
): Duel {
  const mines = sample(random, allCells(options), options.mines);
  return {
    ...newGame(options, now, layoutOfMines(options, mines)),
    variantState: startingState(first, computer),
  };
}

/** The seat that began a duel. */
export function firstSeatOf(game: Game): number {
  return (game as Duel).variantState.first;
}

export function mayClaim(game: Game, seat: number, now: number): boolean {
  return !game.result && (game as Duel).variantState.seat !== seat &&
    now - game.movedAt >= DUEL.claimDays * DAY_MS;
}

function turnRefusal(
  game: Duel,
  move: Move,
  { seat, saw, now }: Mover,
): Refusal | undefined {
  if (move.verb === "claim") {
    return mayClaim(game, seat, now) ? undefined : "too-soon-to-claim";
  }
  if (!("cell" in move)) return undefined;
  const turn = game.variantState;
  if (turn.seat !== seat) return "not-your-turn";
  // Such as the second half of a double click, once the computer has answered the first.
  if (saw < turn.since) return "earlier-turn";
  if (move.verb === "bomb") return bombRefusal(game, move.cell);
  return whyCannotOpen(game, move.cell) === "exploded"
    ? "already-found"
    : undefined;
}

function bombRefusal(game: Duel, centre: Cell): Refusal | undefined {
  const { seat, scores, hasBomb } = game.variantState;
  if (!hasBomb[seat]) return "no-bomb";
  if (scores[seat] >= scores[1 - seat]) return "not-behind";
  const isOpen = bombBlock(game.options, centre).every((cell) =>
    whyCannotOpen(game, cell)
  );
  return isOpen ? "nothing-to-bomb" : undefined;
}

function afterMove(game: Duel, seat: number, outcome: Outcome): void {
  const state = game.variantState;
  if (outcome.kind === "end") {
    game.variantState = {
      ...state,
      winner: { seat: 1 - seat, by: "resignation" },
    };
  } else if (outcome.kind === "claim") {
    game.variantState = { ...state, winner: { seat, by: "claim" } };
  } else if (outcome.kind === "opened") {
    const isBomb = outcome.move.verb === "bomb";
    const score = state.scores[seat] + outcome.exploded.length;
    const goesAgain = !isBomb && outcome.exploded.length > 0;
    const hasWon = score >= DUEL.target;
    game.variantState = {
      ...state,
      scores: state.scores.with(seat, score),
      hasBomb: state.hasBomb.with(seat, state.hasBomb[seat] && !isBomb),
      ...hasWon && { winner: { seat, by: "score" } },
      ...!hasWon && !goesAgain && { seat: 1 - seat, since: game.version },
    };
    if (hasWon) endGame(game, "cleared");
  }
}
