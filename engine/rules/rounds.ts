// From one board of an expedition to the next.
import { fieldOf } from "../board/field.ts";
import type { Random } from "../random.ts";
import type { Budget, Work } from "../work.ts";
import { dealShared } from "./deal.ts";
import {
  EXPEDITION,
  expeditionOptions,
  type Journey,
  minesIn,
  type Reward,
  REWARDS,
  SETTING_OUT,
} from "./expedition.ts";
import {
  countCovers,
  detectors,
  type Game,
  lives,
  newGame,
  scoreOf,
} from "./game.ts";
import type { ClearedBoard, Outcome } from "./move.ts";
import { open } from "./reveal.ts";

/** The rewards that there is room for. */
export function rewardsFor(game: Game): Reward[] {
  const hasRoom = {
    time: game.options.limitMs !== undefined,
    suit: lives(game) - 1 < EXPEDITION.mostSuits,
    detector: detectors(game) < EXPEDITION.mostDetectors,
    bonus: true,
  };
  return game.status === "between" ? REWARDS.filter((r) => hasRoom[r]) : [];
}

function addTime(game: Game, ms: number): void {
  const { options } = game;
  if (options.limitMs === undefined) return;
  game.options = { ...options, limitMs: options.limitMs + ms };
}

/** Stops the clock on a cleared board, until a reward is picked. */
export function halt(game: Game, { round }: Journey): ClearedBoard {
  game.status = "between";
  addTime(game, EXPEDITION.clearMs);
  return { round, isClean: game.counts.exploded === 0, score: scoreOf(game) };
}

function onward(game: Game, journey: Journey, reward: Reward): Journey {
  const more = reward === "detector" ? EXPEDITION.rewardDetectors : 0;
  return {
    ...journey,
    round: journey.round + 1,
    points: scoreOf(game),
    suits: lives(game) - 1 + Number(reward === "suit"),
    detectors: Math.min(EXPEDITION.mostDetectors, detectors(game) + more),
    hasBonus: reward === "bonus",
    since: game.version + 1,
    first: journey.first ?? game.field?.layout,
  };
}

/** Deals the board that a reward leads to. A replay has it already. */
export function* dealOnward(
  game: Game,
  reward: Reward,
  random: Random,
  budget: Budget,
): Work<void> {
  const { journey, options } = game;
  if (!journey) return;
  const next = onward(game, journey, reward);
  const dense = { ...options, mines: minesIn(next.round) };
  const board = yield* dealShared(dense, random, budget, next);
  if (board) game.journey = { ...journey, later: [...journey.later, board] };
}

/** Takes a reward, and opens the next board's first cell. */
export function goOn(game: Game, reward: Reward): Outcome {
  const board = game.journey?.later[game.journey.round - 1];
  if (!game.journey || !board) throw new Error("The next board is not dealt.");
  game.journey = onward(game, game.journey, reward);
  if (reward === "time") addTime(game, EXPEDITION.rewardMs);
  game.options = { ...game.options, mines: board.layout.mines.length };
  game.field = fieldOf(board.layout);
  game.covers.fill("hidden");
  Object.assign(game.counts, countCovers([]));
  game.detectorsSpent = 0;
  game.trail = undefined;
  game.lastCell = board.start;
  const opening = open(game, game.field, board.start);
  return { ...opening, onward: { reward, round: game.journey.round } };
}

/**
 * A game before its first move, with every board that it came to. A replay runs
 * on the game's own clock, which starts at 0 and skips pauses.
 */
export function rewound({ options, field, journey }: Game): Game {
  if (!journey) return newGame(options, 0, field?.layout);
  const { first, later } = journey;
  const start = expeditionOptions("", options.limitMs !== undefined);
  const game = newGame(
    { ...start, name: options.name },
    0,
    first ?? field?.layout,
  );
  return { ...game, journey: { ...SETTING_OUT, later } };
}
