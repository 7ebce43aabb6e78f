// Expedition: a run of ever denser boards, with a reward after each.
import { fieldOf } from "../board/field.ts";
import type { Layout, SharedBoard } from "../board/layout.ts";
import { dealShared } from "../rules/deal.ts";
import type { Game, Variant } from "../rules/game.ts";
import { type Opened, type Reward, REWARDS } from "../rules/move.ts";
import { open } from "../rules/reveal.ts";
import {
  countCovers,
  detectors,
  isAllOpen,
  lives,
  newGame,
  scoreOf,
} from "../rules/state.ts";
import { classic, verbsOf } from "./classic.ts";
import { scoredTables } from "./scored.ts";

/** The numbers of version 1. docs/performance.md has the simulation that they are tuned by. */
export const EXPEDITION = {
  /** One size for all boards, which fits a phone. */
  side: 12,
  firstMines: 15,
  moreMines: 3,
  mostMines: 100,
  startMs: 100_000,
  startDetectors: 1,
  /** In every run of this many boards, the last hides a suit and the one before it a detector. */
  itemCycle: 3,
  /** The time that clearing a board adds. */
  clearMs: 20_000,
  rewardMs: 45_000,
  rewardDetectors: 2,
  mostSuits: 2,
  mostDetectors: 4,
  /** What the points of a board are multiplied by if no mine went off on it. */
  cleanFactor: 3,
  bonusFactor: 2,
};
export type ExpeditionTerms = typeof EXPEDITION;

/** What an expedition carries over from its earlier boards. */
export type ExpeditionState = {
  readonly round: number;
  readonly points: number;
  readonly suits: number;
  readonly detectors: number;
  readonly hasBonus: boolean;
  /** The game's version when this board was first shown. */
  readonly since: number;
  /** For the replay: the first board once it is left, and the later ones as they are dealt. */
  readonly first?: Layout;
  readonly later: readonly SharedBoard[];
};

type ExpeditionGame = Game<ExpeditionState>;
export type Expedition = Variant<ExpeditionState> & {
  readonly terms: ExpeditionTerms;
};

export const expedition = expeditionRules(1, EXPEDITION);

/** To retune, add a version with other terms, and keep the old one for its replays. */
export function expeditionRules(
  version: number,
  terms: ExpeditionTerms,
): Expedition {
  const { side, firstMines, startMs, itemCycle } = terms;
  const initialState: ExpeditionState = {
    round: 1,
    points: 0,
    suits: 0,
    detectors: terms.startDetectors,
    hasBonus: false,
    since: 0,
    later: [],
  };
  return {
    ...classic,
    name: "expedition",
    version,
    terms,
    verbs: verbsOf(["chord", "detect", "pause", "resume"], REWARDS),
    survivesMines: true,
    boards: "own",
    scored: { width: side, height: side, mines: firstMines, limitMs: startMs },
    ...scoredTables("expedition"),
    initialState,

    itemsToDeal: ({ round, suits, detectors }) => ({
      suit: Number(round % itemCycle === 0 && suits < terms.mostSuits),
      detector: Number(
        (round + 1) % itemCycle === 0 && detectors < terms.mostDetectors,
      ),
    }),
    lives: (run) => run.variantState.suits + classic.lives(run),
    detectors: (run) => run.variantState.detectors + classic.detectors(run),
    score(run) {
      const { points, round, hasBonus } = run.variantState;
      const isClean = isAllOpen(run) && run.counts.exploded === 0;
      return points + run.counts.safe * round *
          (hasBonus ? terms.bonusFactor : 1) *
          (isClean ? terms.cleanFactor : 1);
    },
    afterClearing(run, opened) {
      run.status = "between";
      addTime(run, terms.clearMs);
      const cleared = {
        round: run.variantState.round,
        isClean: run.counts.exploded === 0,
        score: scoreOf(run),
      };
      return { ...opened, cleared };
    },
    rewound({ options, field, variantState: { first, later } }) {
      const limitMs = options.limitMs === undefined ? undefined : startMs;
      const atStart = { ...options, mines: firstMines, limitMs };
      const game = newGame(atStart, 0, first ?? field?.layout);
      return { ...game, variantState: { ...initialState, later } };
    },
    rounds: {
      current: (run) => ({
        number: run.variantState.round,
        since: run.variantState.since,
        rewards: run.status === "between" ? rewardsOnOffer(terms, run) : [],
      }),
      *dealNext(run, reward, random, budget) {
        const state = run.variantState;
        const next = stateAfter(terms, run, reward);
        const options = {
          ...run.options,
          mines: minesOnBoard(terms, next.round),
        };
        const board = yield* dealShared(options, random, budget, next);
        if (!board) throw new Error("Only a no-guess deal can fail.");
        run.variantState = { ...state, later: [...state.later, board] };
      },
      startNext: (run, reward) => startNextBoard(terms, run, reward),
    },
  };
}

function minesOnBoard(terms: ExpeditionTerms, round: number): number {
  const { firstMines, moreMines, mostMines } = terms;
  return Math.min(mostMines, firstMines + moreMines * (round - 1));
}

function rewardsOnOffer(terms: ExpeditionTerms, run: ExpeditionGame): Reward[] {
  const hasRoom = {
    time: run.options.limitMs !== undefined,
    suit: lives(run) - 1 < terms.mostSuits,
    detector: detectors(run) < terms.mostDetectors,
    bonus: true,
  };
  return REWARDS.filter((reward) => hasRoom[reward]);
}

function addTime(run: ExpeditionGame, ms: number): void {
  const { options } = run;
  if (options.limitMs === undefined) return;
  run.options = { ...options, limitMs: options.limitMs + ms };
}

function stateAfter(
  terms: ExpeditionTerms,
  run: ExpeditionGame,
  reward: Reward,
): ExpeditionState {
  const state = run.variantState;
  const gained = reward === "detector" ? terms.rewardDetectors : 0;
  return {
    ...state,
    round: state.round + 1,
    points: scoreOf(run),
    suits: lives(run) - 1 + Number(reward === "suit"),
    detectors: Math.min(terms.mostDetectors, detectors(run) + gained),
    hasBonus: reward === "bonus",
    since: run.version + 1,
    first: state.first ?? run.field?.layout,
  };
}

function startNextBoard(
  terms: ExpeditionTerms,
  run: ExpeditionGame,
  reward: Reward,
): Opened {
  const board = run.variantState.later[run.variantState.round - 1];
  if (!board) throw new Error("The next board is not dealt.");
  run.variantState = stateAfter(terms, run, reward);
  if (reward === "time") addTime(run, terms.rewardMs);
  run.options = { ...run.options, mines: board.layout.mines.length };
  run.field = fieldOf(board.layout);
  run.covers.fill("hidden");
  Object.assign(run.counts, countCovers([]));
  run.detectorsSpent = 0;
  run.undoHistory = undefined;
  run.lastCell = board.start;
  const opening = open(run, run.field, board.start);
  return { ...opening, nextBoard: { reward, round: run.variantState.round } };
}
