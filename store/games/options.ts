import { z } from "zod";
import { GRIDS } from "../../engine/board/adjacency.ts";
import { sizeOf } from "../../engine/board/grid.ts";
import { TRIES } from "../../engine/daily/daily.ts";
import { drillIdOf, drillPlaceOf } from "../../engine/learn/drills.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { Options } from "../../engine/rules/game.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import {
  dailySourceOf,
  dealOf,
  difficultyOf,
  ghostOf,
  givenOf,
  isNoGuess,
  LESSON_NAMES,
  lessonOf,
  puzzleOf,
  type Source,
  SOURCE_KINDS,
  startCellOf,
} from "../../engine/rules/source.ts";
import { DIFFICULTIES } from "../../engine/solver/clear.ts";
import {
  VARIANT_NAMES,
  variantAt,
  variantName,
} from "../../engine/variants/variants.ts";
import {
  bytes,
  count,
  FromLaterRelease,
  keyPart,
  ms,
  positional,
} from "../database/record.ts";
import { puzzleFacts } from "../learn/puzzles.ts";
import { packCovers, side, unpackCovers } from "./cells.ts";

const optionsFields = positional({
  mode: z.enum(VARIANT_NAMES),
  level: z.enum([...LEVEL_NAMES, "custom"]),
  origin: z.enum(SOURCE_KINDS),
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
  /** The version of its variant's rules. Version 1 is not written. */
  rules: count.min(2).optional(),
  match: keyPart.optional(),
  /** Of a daily game: which try it is. The first is not written. */
  attempt: count.min(2).max(TRIES).optional(),
  /** And when its date ends: not written for midnight UTC, and 0 outside the streak. */
  endsAt: ms.optional(),
  ghost: z.array(ms).max(100).readonly().optional(),
  /** Of a drill: where its game was lost. */
  place: count.optional(),
  puzzle: puzzleFacts.optional(),
  /** Not written for squares. */
  grid: z.enum(GRIDS).optional(),
  fair: z.literal(true).optional(),
});

type StoredOptions = ReturnType<typeof optionsFields.fromList>;

export function packOptions(options: Options): unknown[] {
  const { variant } = options;
  const given = givenOf(options);
  return optionsFields.toList({
    ...options,
    ...options.secretUntil,
    mode: variantName(variant),
    rules: variant.version > 1 ? variant.version : undefined,
    origin: options.source.kind,
    noGuess: isNoGuess(options),
    difficulty: difficultyOf(options),
    fair: dealOf(options) === "fair" || undefined,
    start: startCellOf(options),
    given: given && packCovers(given),
    ghost: ghostOf(options),
    lesson: lessonOf(options),
    drill: drillIdOf(options),
    place: drillPlaceOf(options),
    puzzle: puzzleOf(options),
    ...dailyFields(options),
    match: "match" in options.source ? options.source.match : undefined,
  });
}

function dailyFields(options: Options): Partial<StoredOptions> {
  const source = dailySourceOf(options);
  if (!source) return {};
  const { day, attempt, endsAt = 0 } = source;
  return {
    attempt: attempt > 1 ? attempt : undefined,
    endsAt: endsAt === (day + 1) * DAY_MS ? undefined : endsAt,
  };
}

export function unpackOptions(list: unknown): Options {
  const stored = optionsFields.fromList(list);
  const variant = variantAt(stored.mode, stored.rules ?? 1);
  if (!variant) throw new FromLaterRelease();
  const { level, mines, chain, limitMs, name } = stored;
  const { day, race } = stored;
  return {
    ...{ variant, level, mines, chain, limitMs, name },
    ...sizeOf(stored),
    source: sourceOf(stored),
    secretUntil: { day, race },
  };
}

function sourceOf(stored: StoredOptions): Source {
  const { origin: kind, start } = stored;
  const withGuesses = stored.fair ? "fair" : "random";
  const deal = stored.difficulty ?? (stored.noGuess ? "no-guess" : withGuesses);
  const given = stored.given && unpackCovers(stored, stored.given);
  switch (kind) {
    case "dealt":
      return { kind, deal, start };
    case "brought":
      return { kind, start };
    case "retried":
      return {
        kind,
        deal,
        start,
        given,
        ...stored.ghost && { ghost: stored.ghost },
      };
    case "daily": {
      const day = needed(stored.day);
      const { attempt = 1, endsAt = (day + 1) * DAY_MS } = stored;
      const source = { kind, day, attempt, start: needed(start) };
      return { ...source, endsAt: endsAt || undefined };
    }
    case "lesson":
      return { kind, lesson: needed(stored.lesson), given: needed(given) };
    case "drill":
      return {
        kind,
        lostGame: needed(stored.drill),
        place: stored.place,
        deal,
        start,
        given: needed(given),
      };
    case "puzzle":
      return { kind, puzzle: needed(stored.puzzle), given: needed(given) };
    case "race":
      return { kind, race: needed(stored.race), deal, start: needed(start) };
    case "team":
    case "duel":
      return { kind, match: needed(stored.match), deal };
  }
}

function needed<T>(value: T | undefined): T {
  if (value === undefined) {
    throw new RangeError("A board's source lacks a field.");
  }
  return value;
}
