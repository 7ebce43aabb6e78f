// Expedition's terms. docs/expedition.md has the simulation that they are tuned by.
import type { Item } from "../board/field.ts";
import type { Layout, SharedBoard } from "../board/layout.ts";
import { classicOptions, type Options } from "./options.ts";

export const REWARDS = ["time", "suit", "detector", "bonus"] as const;
export type Reward = typeof REWARDS[number];

export const EXPEDITION = {
  /** One size for all boards, which fits a phone. They grow denser. */
  side: 12,
  firstMines: 15,
  moreMines: 3,
  mostMines: 100,
  startMs: 100_000,
  /** The time that clearing a board adds, and the reward of that name. */
  clearMs: 20_000,
  rewardMs: 45_000,
  rewardDetectors: 2,
  mostSuits: 2,
  mostDetectors: 4,
  /** What a board without a blast multiplies its points by, and so does a bonus. */
  cleanFactor: 3,
  bonusFactor: 2,
} as const;

/** What an expedition brings to its present board. */
export type Journey = {
  readonly round: number;
  readonly points: number;
  readonly suits: number;
  readonly detectors: number;
  readonly hasBonus: boolean;
  /** The game's version when this board was first shown. */
  readonly since: number;
  /** The first board once it is left, and the later ones as they are dealt. */
  readonly first?: Layout;
  readonly later: readonly SharedBoard[];
};

export const SETTING_OUT: Journey = {
  round: 1,
  points: 0,
  suits: 0,
  detectors: 1,
  hasBonus: false,
  since: 0,
  later: [],
};

export function minesIn(round: number): number {
  const { firstMines, moreMines, mostMines } = EXPEDITION;
  return Math.min(mostMines, firstMines + moreMines * (round - 1));
}

export function expeditionOptions(name: string, limited: boolean): Options {
  const { side, startMs } = EXPEDITION;
  return {
    ...classicOptions({ width: side, height: side, mines: minesIn(1) }),
    mode: "expedition",
    name,
    limitMs: limited ? startMs : undefined,
  };
}

/** The points for a safe cell. */
export function worthOf({ round, hasBonus }: Journey): number {
  return round * (hasBonus ? EXPEDITION.bonusFactor : 1);
}

/** The one item that a board hides, unless the player has no room for it. */
export function itemIn({ round, suits, detectors }: Journey): Item | undefined {
  if (round % 3 === 0) return suits < EXPEDITION.mostSuits ? "suit" : undefined;
  const hasRoom = detectors < EXPEDITION.mostDetectors;
  return round % 3 === 2 && hasRoom ? "detector" : undefined;
}

export function isReward(verb: string): verb is Reward {
  return REWARDS.some((each) => each === verb);
}
