// Secret Weapons: one small board against the clock, with blast suits and detectors.
import type { Variant } from "../rules/game.ts";
import { classic, verbsOf } from "./classic.ts";
import { scoredTables } from "./scored.ts";

export const SECRET_WEAPONS = {
  board: { width: 9, height: 9, mines: 10 },
  limitMs: 70_000,
  /** So many suits are hidden, and as many detectors. */
  items: 5,
};

const { board, limitMs, items } = SECRET_WEAPONS;

export const secretWeapons: Variant = {
  ...classic,
  name: "arcade",
  version: 1,
  verbs: verbsOf(["detect", "pause", "resume", "undo"]),
  floods: false,
  startsAtOnce: true,
  survivesMines: true,
  clearedMines: "mine",
  scored: { ...board, limitMs },
  ...scoredTables("arcade"),
  itemsToDeal: () => ({ suit: items, detector: items }),
};
