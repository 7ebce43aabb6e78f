export const DUEL = {
  board: { width: 16, height: 16, mines: 51 },
  /** More than half of the mines, so there is always a winner. */
  target: 26,
  /** After this many days without a move, the other player may claim the win. */
  claimDays: 3,
};

export const COMPUTER_LEVELS = ["easy", "medium", "hard"] as const;
export type ComputerLevel = typeof COMPUTER_LEVELS[number];
