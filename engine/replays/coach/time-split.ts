// Where a game's time went. Each move is charged its player's usual pace, and
// the rest of its wait goes to whatever held it up.
import { squaredDistance } from "../../board/distance.ts";
import { median } from "../../records/statistics.ts";
import type { Game } from "../../rules/game.ts";
import type { TimedMove } from "../../rules/move.ts";
import type { Budget, Work } from "../../work.ts";
import type { Guesses } from "../review.ts";
import {
  SPARE_CLICKS,
  type SpareClick,
  spareClicksOf,
} from "./spare-clicks.ts";
import { type Thought, thoughtsOf } from "./thinking.ts";

export type Cause = "ordinary" | "searching" | Thought | SpareClick;

export type Cost = {
  readonly cause: Cause;
  readonly costMs: number;
  /** How many moves it touched, and how long those took in all. */
  readonly moves: number;
  readonly waitedMs: number;
  /** The number of the move that it cost most, from 1. */
  readonly worstMove: number;
};

export type TimeSplit = {
  /** The median wait before a move that needed no thought and no search. */
  readonly usualMs: number;
  /** The costliest first. They add up to the game's time. */
  readonly costs: readonly Cost[];
};

/** A move that is further than this from the last one was looked for. */
const FAR_CELLS = 4;

type Wait = {
  readonly move: number;
  readonly ms: number;
  readonly isFar: boolean;
};

function waitsOf({ options }: Game, moves: readonly TimedMove[]): Wait[] {
  let last: number | undefined;
  return moves.map(({ move, elapsedMs }, at) => {
    const cell = "cell" in move ? move.cell : last;
    const isFar = cell !== undefined && last !== undefined &&
      squaredDistance(options, cell, last) > FAR_CELLS ** 2;
    last = cell;
    return {
      move: at + 1,
      ms: elapsedMs - (moves[at - 1]?.elapsedMs ?? 0),
      isFar,
    };
  });
}

export function* timeSplitOf(
  ended: Game,
  moves: readonly TimedMove[],
  guesses: Guesses,
  budget: Budget,
): Work<TimeSplit> {
  const thoughts = yield* thoughtsOf(ended, moves, guesses, budget);
  const spare = yield* spareClicksOf(ended, moves);
  const waits = waitsOf(ended, moves);
  const medianMs = (isFar: boolean): number =>
    Math.round(
      median(
        waits.filter((wait) => wait.isFar === isFar && !thoughts.has(wait.move))
          .map(({ ms }) => ms),
      ) ?? 0,
    );
  const usualMs = medianMs(false);
  const searchMs = Math.max(0, medianMs(true) - usualMs);
  yield;

  const costs = new Map<Cause, Cost & { worstMs: number }>();
  const charge = (
    cause: Cause,
    costMs: number,
    { move, ms }: Omit<Wait, "isFar">,
  ): void => {
    const before = costs.get(cause) ??
      { cause, costMs: 0, moves: 0, waitedMs: 0, worstMove: move, worstMs: 0 };
    costs.set(cause, {
      ...before,
      costMs: before.costMs + costMs,
      moves: before.moves + 1,
      waitedMs: before.waitedMs + ms,
      ...costMs > before.worstMs && { worstMove: move, worstMs: costMs },
    });
  };
  for (const wait of waits) {
    const thought = thoughts.get(wait.move);
    const overMs = thought || wait.isFar ? Math.max(0, wait.ms - usualMs) : 0;
    // A move that was both looked for and thought about is charged a usual search.
    const searchingMs = !wait.isFar
      ? 0
      : thought
      ? Math.min(overMs, searchMs)
      : overMs;
    if (wait.isFar) {
      charge("searching", searchingMs, {
        ...wait,
        ms: Math.min(wait.ms, usualMs + searchingMs),
      });
    }
    if (thought) {
      charge(thought, overMs - searchingMs, {
        ...wait,
        ms: wait.ms - searchingMs,
      });
    }
    charge(spare.get(wait.move) ?? "ordinary", wait.ms - overMs, wait);
    if (wait.move % 500 === 0) yield;
  }
  // A game that was left, or ran out of time, ends after its last move.
  const restMs = ended.elapsedMs - (moves.at(-1)?.elapsedMs ?? 0);
  if (restMs > 0) {
    charge("ordinary", restMs, { move: moves.length, ms: restMs });
  }
  return {
    usualMs,
    costs: costliestFirst(
      [...costs.values()].map(({ worstMs: _, ...cost }) => cost),
    ),
  };
}

function costliestFirst(costs: Cost[]): Cost[] {
  return costs.sort((a, b) => b.costMs - a.costMs);
}

/** The splits of several games as one. Its worst moves mean nothing. */
export function summedSplit(splits: readonly TimeSplit[]): TimeSplit {
  const sum = (costs: Cost[], part: "costMs" | "moves" | "waitedMs"): number =>
    costs.reduce((total, cost) => total + cost[part], 0);
  const byCause = Map.groupBy(
    splits.flatMap(({ costs }) => costs),
    ({ cause }) => cause,
  );
  return {
    usualMs: median(splits.map(({ usualMs }) => usualMs)) ?? 0,
    costs: costliestFirst([...byCause.values()].map((costs) => ({
      ...costs[0],
      costMs: sum(costs, "costMs"),
      moves: sum(costs, "moves"),
      waitedMs: sum(costs, "waitedMs"),
    }))),
  };
}

const MAX_FINDINGS = 3;
/** Less than this share of the time is not worth practising. */
const LEAST_SHARE = 0.03;
/** A kind of move is slow if it takes this many times the usual. Hands vary by less. */
const SLOW = 2;
const LEAST_SPARE_CLICKS = 3;

export function isSpareClick(cause: Cause): cause is SpareClick {
  return SPARE_CLICKS.some((each) => each === cause);
}

/** The few causes that cost most, and clearly more than chance would. */
export function findingsIn({ usualMs, costs }: TimeSplit): Cost[] {
  const totalMs = costs.reduce((sum, { costMs }) => sum + costMs, 0);
  return costs.filter(({ cause, costMs, moves, waitedMs }) =>
    cause !== "ordinary" && costMs > LEAST_SHARE * totalMs &&
    (isSpareClick(cause)
      ? moves >= LEAST_SPARE_CLICKS
      : waitedMs / moves >= SLOW * usualMs)
  ).slice(0, MAX_FINDINGS);
}
