import { aRisk, cells, f } from "./phrases.ts";

export const enSolver = {
  solver: {
    guess: (cell: string, risk: number) =>
      `No cell is sure to be safe. The best guess is ${cell}, with ${
        aRisk(risk)
      }.`,
    wrongFlag: (cell: string) => `Your flag on ${cell} is wrong.`,
    flaggedGuess: (cell: string) => `You have a flag on ${cell}.`,
    odds: (cell: string, risk: number) =>
      `Odds shown. The lowest risk is ${f.chance(risk)}, at ${cell}.`,
    oddsOff: "Odds hidden.",
    noOdds: "This position is too complex to show the odds.",
    needless: (safe: string) => `${safe} was provably safe.`,
    bestGuess: (risk: number, cell?: string) =>
      `A guess was needed, and the safest${cell ? `, ${cell},` : ""} had ${
        aRisk(risk)
      }.`,
    wasBestGuess: "A guess was needed, and none was safer.",
    unlucky: (risk: number, best: number) =>
      `No cell was sure to be safe, and this was a good guess: its risk was ${
        f.chance(risk)
      }${
        f.chance(best) === f.chance(risk)
          ? ", as low as any"
          : `, and the lowest was ${f.chance(best)}`
      }.`,
    wrongChord: (flags: string[], number: string) =>
      `The ${flags.length === 1 ? "flag" : "flags"} on ${f.list(flags)} ${
        flags.length === 1 ? "was" : "were"
      } wrong, so the chord on ${number} opened a mine.`,
    chordRisk: (risk: number) => `That chord had ${aRisk(risk)}.`,
    riskedChord: (cell: string, risk: number) =>
      `The chord that opened ${cell} was a guess, with ${aRisk(risk)}.`,
    risked: (cell: string, risk: number): string =>
      risk === 1
        ? `${cell} had to be a mine.`
        : `${cell} was a guess, with ${aRisk(risk)}.`,
    inner: (count: number, risk: number, cell: string) =>
      `The ${cells(count)} that no number touches have ${
        aRisk(risk)
      } each, shown at ${cell}.`,
    innerCertain: (count: number, areMines: boolean) =>
      `The ${cells(count)} that no number touches are all ${
        areMines ? "mines" : "safe"
      }.`,
    unjudged:
      "The position was too complex to tell whether that move was a guess.",
    /** What the colours on a lost board mean. */
    colours: {
      exploded: "Mine hit",
      wasSafe: "Safe move",
      betterGuess: "Safest guess",
      misled: "Wrong flag",
      basis: "Clues",
      shared: "Counted cells",
    },
    /** The verdict on a loss, in a few words. */
    verdicts: {
      avoidable: "The numbers held a clue.",
      "wrong-flag": "A misplaced flag.",
      "poor-guess": "There was a better guess.",
      unlucky: "Bad luck.",
      unknown: "Hard to say.",
    },
  },
};
