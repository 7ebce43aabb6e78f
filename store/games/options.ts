import { z } from "zod";
import { MAX_SIDE, MIN_SIDE } from "../../engine/board/grid.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { MODE_NAMES } from "../../engine/rules/modes.ts";
import {
  LESSON_NAMES,
  LEVEL_NAMES,
  type Options,
  ORIGINS,
} from "../../engine/rules/options.ts";
import { DIFFICULTIES } from "../../engine/solver/clear.ts";
import { bytes, count, keyPart, ms, positional } from "../kv/record.ts";
import { packCovers, unpackCovers } from "./cells.ts";

const side = z.int().min(MIN_SIDE).max(MAX_SIDE);

const optionsFields = positional({
  mode: z.enum(MODE_NAMES),
  level: z.enum([...LEVEL_NAMES, "custom"]),
  origin: z.enum(ORIGINS),
  width: side,
  height: side,
  mines: count,
  chain: z.boolean(),
  noGuess: z.boolean(),
  limitMs: ms.optional(),
  start: count.optional(),
  name: z.string().optional(),
  day: count.max(8e15 / DAY_MS).optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  given: bytes.optional(),
  lesson: z.enum(LESSON_NAMES).optional(),
  drill: keyPart.optional(),
  race: keyPart.optional(),
});

export function packOptions(options: Options): unknown[] {
  const given = options.given && packCovers(options.given);
  return optionsFields.toList({ ...options, given });
}

export function unpackOptions(list: unknown): Options {
  const { given, ...options } = optionsFields.fromList(list);
  return { ...options, given: given && unpackCovers(options, given) };
}
