import { z } from "zod";
import { count, keyPart, ms } from "../database/record.ts";

export const playedSchema = z.strictObject({
  game: keyPart,
  won: z.boolean(),
  score: count,
  pauses: count,
  elapsedMs: ms,
  bbbv: count,
  endedAt: ms,
  clicks: count.optional(),
  isFlagless: z.literal(true).optional(),
  round: count.optional(),
});
