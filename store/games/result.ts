import { z } from "zod";
import { ENDINGS, type Result } from "../../engine/rules/game.ts";
import { IDEAS } from "../../engine/solver/proof.ts";
import { count, ms, positional } from "../database/record.ts";

const chance = z.number().min(0).max(1);

const resultFields = positional({
  ending: z.enum(ENDINGS),
  endedAt: ms,
  bbbv: count,
  solvedBbbv: count,
  verdict: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("safe") }),
    z.strictObject({
      kind: z.literal("needless"),
      cell: count,
      risk: chance,
      chordRisk: chance.optional(),
      safe: count,
    }),
    z.strictObject({
      kind: z.literal("forced"),
      cell: count,
      risk: chance,
      chordRisk: chance.optional(),
      best: chance,
      safest: count.optional(),
    }),
  ]).optional(),
  openedLast: z.array(count).readonly().optional(),
  /** A place in `IDEAS`, since a name would take an Expert record past 1 KiB. */
  missed: count.max(IDEAS.length - 1).optional(),
  fatalMines: z.array(count).readonly().optional(),
});

export function packResult(result: Result): unknown[] {
  const missed = result.missed && IDEAS.indexOf(result.missed);
  return resultFields.toList({ ...result, missed });
}

export function unpackResult(list: unknown): Result {
  const { missed, ...result } = resultFields.fromList(list);
  return {
    ...result,
    missed: missed === undefined ? undefined : IDEAS[missed],
  };
}
