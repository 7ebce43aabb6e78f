import { z } from "zod";
import { COMPUTER_LEVELS } from "../../../engine/variants/duel/constants.ts";
import type { DuelState } from "../../../engine/variants/duel/duel.ts";
import { count, positional } from "../../database/record.ts";

const seat = count.max(1);

const stateFields = positional({
  first: seat,
  seat,
  since: count,
  scores: z.array(count).length(2).readonly(),
  hasBomb: z.array(z.boolean()).length(2).readonly(),
  computer: z.enum(COMPUTER_LEVELS).optional(),
  winner: z.strictObject({
    seat,
    by: z.enum(["score", "resignation", "claim"]),
  })
    .optional(),
});

export const duelCodec = {
  pack: (state: DuelState): unknown[] => stateFields.toList(state),
  unpack: (_size: unknown, list: unknown): DuelState =>
    stateFields.fromList(list),
};
