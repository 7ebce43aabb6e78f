import { f } from "./phrases.ts";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: "st",
  two: "nd",
  few: "rd",
};
const ordinal = (rank: number): string =>
  rank + (SUFFIXES[ORDINALS.select(rank)] ?? "th");

export const enEnding = {
  ending: {
    won: (ms: number) => `You won in ${f.fixed(ms / 1000, 3)} seconds.`,
    gameOver: "Game over.",
    noLives: "No lives left.",
    timeUp: "Time ran out.",
    gaveUp: "You ended the game.",
    abandoned: "You left this game for a new one.",
    wonTitle: "Board cleared",
    lostTitle: "Game over",
    personalBest: "A personal best!",
    practise: "Practise this position",
    more: "Share and more",
    time: "Time",
    bbbv: "3BV",
    rate: "3BV/s",
    clicks: "Clicks",
    efficiency: "Efficiency",
    nextRound: "Next round",
    retry: "Retry this board",
    retryNote: "(practice)",
    replay: "Replay",
    share: "Link to share",
    secret:
      "No spoilers: you can share this game’s link once its date has ended everywhere, at 12:00 UTC on the next day.",
    download: "Download the board:",
    asText: "Text",
    askName: "Add your name to the hall of fame",
    saveName: "Save",
    rename: "Change the name",
    listed: "See it in the hall of fame",
    outdone: (result: string) => `Your best is still ${result}.`,
    newBest: (margin: string) => `New best by ${margin}.`,
    rank: {
      listed: (rank: number) => `You’re ${ordinal(rank)}.`,
      better: (rank: number) =>
        `That would put you ${ordinal(rank)} in the hall of fame.`,
    },
    entered: "You’re in the hall of fame.",
    auto: "Use this name for my future records",
    copy: "Copy",
    copied: "Copied.",
    notCopied: "We couldn’t copy it, but it’s selected so that you can.",
  },

  /** For spectators, in place of the sentences that say "you". */
  spectator: {
    somebody: "A player",
    importedBoard: "Imported board",
    won: (who: string, ms: number) =>
      `${who} won in ${f.fixed(ms / 1000, 3)} seconds.`,
    gaveUp: (who: string) => `${who} ended the game.`,
    abandoned: (who: string) => `${who} left this game for a new one.`,
    undone: "The player has since undone this ending, and is playing on.",
    wasted: {
      flagged: (name: string) => `${name} is flagged, so it did not open.`,
      "no-detector": (_name: string): string => "There was no detector to use.",
      "nothing-to-learn": (name: string) => `Nothing to detect around ${name}.`,
    },
  },
};
