import { f } from "./phrases.ts";

export const enFair = {
  name: "Fair guesses",
  label: "Guessing",
  ordinary: "Ordinary",
  explained: {
    random: "You may have to guess, and a guess can lose.",
    "no-guess": "The board can be cleared by logic alone.",
    fair:
      "When no cell is provably safe, the one you open is safe, unless it has to be a mine. Chords aren’t protected.",
  },
  notBoth: "Choose either no guessing or fair guesses, not both.",
  onlyDealt: "Fair guesses are only for a classic game on a new board.",
  warning:
    "Nothing was opened. This position is too complex for us to protect a guess. If you open the cell again, you take the risk.",
  safeGuess: (cell: string) =>
    `No cell is provably safe, so your next guess is protected. Try ${cell}.`,
  forced: (count: number) =>
    count === 0
      ? "No guess was forced."
      : count === 1
      ? "One guess was forced, and it was made safe."
      : `${f.number(count)} guesses were forced, and they were made safe.`,
  inReview:
    "This game had fair guesses. A forced guess was made safe, so its risk is the one that it would have had in an ordinary game.",
  /** Why the guess that lost was not protected. */
  unprotected: {
    safeCell: "A guess is only protected when no cell is provably safe.",
    chord: "A chord trusts your flags, so it isn’t protected.",
  },
};
