import type { Variant } from "../rules/game.ts";

/** A variant that is played for points has a table with the clock, and one without. */
export function scoredTables(
  name: string,
): Pick<Variant, "tables" | "tableOf"> {
  const [timed, relaxed] = [name, `${name}-relaxed`];
  return {
    tables: [timed, relaxed],
    tableOf: ({ options }) => options.limitMs === undefined ? relaxed : timed,
  };
}
