import { formatFor } from "../format.ts";
import { limitsIn } from "../limits.ts";

export const f = formatFor("en");
export const n = limitsIn(f);
export const noun =
  (one: string, other = `${one}s`) => (count: number): string =>
    f.counted(count, { one, other });
export const cells = noun("cell");
export const mines = noun("mine");
export const flags = noun("flag");
export const lives = noun("life", "lives");
export const points = noun("point");
export const seconds = noun("second");
export const theMines = (names: string[]): string =>
  `the ${names.length === 1 ? "mine" : "mines"} at ${f.list(names)}`;
/** Eight, eleven, eighteen and eighty begin with a vowel. */
export const aRisk = (chance: number): string =>
  `${/^(8|1[18]%)/.test(f.chance(chance)) ? "an" : "a"} ${
    f.chance(chance)
  } risk`;
