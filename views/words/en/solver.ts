import { f, mines, theMines } from "./phrases.ts";

export const enSolver = {
  solver: {
    number: (name: string, number: number): string =>
      `the ${number === 0 ? "blank" : number} at ${name}`,
    oneNumber: (cell: string, number: string, known: string[]): string =>
      known.length === 0
        ? `${cell} is safe: ${number} touches no mine.`
        : `${cell} is safe: ${number} already touches ${theMines(known)}.`,
    twoNumbers: (
      cell: string,
      near: string,
      other: string,
      shared: number,
      known: string[],
    ) =>
      `${cell} is safe: ${other} puts ${
        mines(shared)
      } in the cells it shares with ${near}, which ${
        known.length > 0 ? `with ${theMines(known)} ` : ""
      }is all that number needs.`,
    wider: (cell: string, numbers: string[]) =>
      `${cell} is safe: a mine there would leave no way to satisfy ${
        numbers.length > 6
          ? `the ${numbers.length} highlighted numbers`
          : `the numbers at ${f.list(numbers)}`
      }.`,
    mineCount: (cell: string, total: number) =>
      `${cell} is safe: count the mines. The board has ${
        f.number(total)
      }, and the numbers need all of them elsewhere.`,
    guess: (cell: string, risk: number) =>
      `No cell is provably safe. The best guess is ${cell}, with a ${
        f.chance(risk)
      } risk.`,
    wrongFlag: (cell: string) => `Your flag on ${cell} is wrong.`,
    flaggedGuess: (cell: string) => `You have a flag on ${cell}.`,
    odds: (cell: string, risk: number) =>
      `Odds shown. The lowest risk is ${f.chance(risk)}, at ${cell}.`,
    needless: (safe: string) => `${safe} was provably safe.`,
    forced: (risk: number, best: number) =>
      `No cell was safe: you took a ${f.chance(risk)} risk, and the best was ${
        f.chance(best)
      }.`,
    risked: (cell: string, risk: number): string =>
      risk === 1
        ? `${cell} was provably a mine.`
        : `${cell} was a guess, with a ${f.chance(risk)} risk.`,
  },
};
