// A racer's own game. A mine costs time, and nothing helps or stops the clock.
import type { Variant } from "../rules/game.ts";
import { classic, verbsOf } from "./classic.ts";

export const MINE_PENALTY_MS = 10_000;

export const raceVariant: Variant = {
  ...classic,
  name: "race",
  version: 1,
  verbs: verbsOf(["chord"]),
  survivesMines: true,
  // The others are still playing the same board.
  showsMinesAfterLoss: false,
  boards: "shared",
  tables: [],
  tableOf: () => undefined,
  lives: () => Infinity,
  penaltyMs: ({ counts }) => MINE_PENALTY_MS * counts.exploded,
};
