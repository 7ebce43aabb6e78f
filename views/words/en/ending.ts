import { f } from "./phrases.ts";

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
    fault: "Was it my fault?",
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
    secret: "This board stays yours alone until the day ends, at 00:00 UTC.",
    download: "Download the board:",
    asText: "Text",
    askName: "Your name for the hall of fame:",
    enter: "Enter the hall of fame",
    rename: "Change the name",
    later: "Not now",
    listed: "See it in the hall of fame",
    outdone: (result: string) => `Your best, ${result}, keeps its row.`,
    newBest: (margin: string) => `New best by ${margin}.`,
    rank: {
      listed: (rank: number) => `Rank ${rank}.`,
      better: (rank: number) => `Good for rank ${rank}.`,
    },
    entered: "It is in the hall of fame.",
    auto: "Enter my later bests under this name by themselves",
    copy: "Copy",
    copied: "Copied.",
    notCopied: "It is selected: copy it by hand.",
  },

  /** What is said to a game's player, as it is said about them to others. */
  onlooker: {
    somebody: "A player",
    brought: "A brought board",
    fault: "Could it have been avoided?",
    won: (who: string, ms: number) =>
      `${who} won in ${f.fixed(ms / 1000, 3)} seconds.`,
    gaveUp: (who: string) => `${who} ended the game.`,
    abandoned: (who: string) => `${who} left this game for a new one.`,
    forced: (risk: number, best: number) =>
      `No cell was safe: the risk taken was ${
        f.chance(risk)
      }, and the best was ${f.chance(best)}.`,
    wasted: {
      flagged: (name: string) => `${name} is flagged, so it did not open.`,
      "no-detector": (_name: string): string => "There was no detector to use.",
      "nothing-to-learn": (name: string) => `Nothing to detect around ${name}.`,
    },
  },
};
