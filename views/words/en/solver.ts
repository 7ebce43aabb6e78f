import { aRisk, cells, f } from "./phrases.ts";

export const enSolver = {
  solver: {
    guess: (cell: string, risk: number) =>
      `No cell is provably safe. The best guess is ${cell}, with ${
        aRisk(risk)
      }.`,
    wrongFlag: (cell: string) => `Your flag on ${cell} is wrong.`,
    flaggedGuess: (cell: string) => `You have a flag on ${cell}.`,
    odds: (cell: string, risk: number) =>
      `Odds shown. The lowest risk is ${f.chance(risk)}, at ${cell}.`,
    needless: (safe: string) => `${safe} was provably safe.`,
    forced: (risk: number, best: number) =>
      `No cell was safe: you took ${aRisk(risk)}, and the best was ${
        f.chance(best)
      }.`,
    risked: (cell: string, risk: number): string =>
      risk === 1
        ? `${cell} was provably a mine.`
        : `${cell} was a guess, with ${aRisk(risk)}.`,
    inner: (count: number, risk: number, cell: string) =>
      `The ${cells(count)} that no number touches have ${
        aRisk(risk)
      } each, shown at ${cell}.`,
    unjudged: "The position was too tangled to judge that move.",
    yes: "Yes.",
    no: "No.",
  },
};
