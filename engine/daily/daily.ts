import type { Cell } from "../board/grid.ts";
import type { Options } from "../rules/game.ts";
import { classicOptions } from "../variants/options.ts";

export const DAILY = classicOptions("intermediate", { deal: "no-guess" });

export function dailyOptions(day: number, start: Cell): Options {
  return {
    ...DAILY,
    source: { kind: "daily", day, start },
    secretUntil: { day },
  };
}
