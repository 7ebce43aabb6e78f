import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { cellCount, MAX_SIDE, MIN_SIDE } from "../../engine/board/grid.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import {
  BINDABLE_KEY,
  KEY_ACTIONS,
  KEY_PRESET_NAMES,
} from "../../views/parts/keys.ts";
import {
  CELL_FITS,
  CELL_PX,
  LONG_PRESS_MS,
  type Settings,
  SKINS,
  THEMES,
} from "../../views/parts/settings.ts";
import { LANGUAGES } from "../../views/words/languages.ts";
import { isTimeZone } from "../../views/words/time-zones.ts";
import { memoize } from "./memoize.ts";

export const DEFAULT_SETTINGS: Settings = {
  level: "beginner",
  width: 24,
  height: 20,
  mines: 80,
  chain: false,
  no_guess: false,
  question_marks: true,
  one_click_chords: true,
  clock: true,
  cell_size: "medium",
  coordinates: true,
  fade: false,
  skin: "modern",
  sound: false,
  long_press: 400,
  vibrate: true,
  tap_flags: false,
  keys: "standard",
  own_keys: {},
  hover_keys: false,
  theme: "system",
  lang: "auto",
  level_is_new: false,
  level_saves: 0,
};

export const SWITCHES = [
  "chain",
  "no_guess",
  "question_marks",
  "one_click_chords",
  "clock",
  "coordinates",
  "fade",
  "sound",
  "vibrate",
  "tap_flags",
  "hover_keys",
] satisfies (keyof Settings)[];

function within(
  { least, most }: { least: number; most: number },
): z.ZodType<number> {
  return z.coerce.number().int().min(least).max(most);
}

export const CHOICES = {
  level: z.enum([...LEVEL_NAMES, "custom"]),
  cell_size: z.union([
    z.enum(CELL_FITS),
    z.literal("fit").transform(() => "medium" as const),
    within(CELL_PX),
  ]),
  skin: z.enum(SKINS),
  long_press: within(LONG_PRESS_MS),
  keys: z.enum(KEY_PRESET_NAMES),
  theme: z.enum(THEMES),
  lang: z.enum([...LANGUAGES, "auto"]),
};

const side = z.int().min(MIN_SIDE).max(MAX_SIDE);

const cookieSchema = z.object({
  ...CHOICES,
  ...Object.fromEntries(SWITCHES.map((name) => [name, z.boolean()])),
  width: side,
  height: side,
  mines: z.int().positive(),
  own_keys: z.partialRecord(
    z.enum(KEY_ACTIONS),
    z.string().regex(BINDABLE_KEY),
  ),
  // A zone that this runtime does not know must not cost the other settings.
  time_zone: z.string().refine(isTimeZone).optional().catch(undefined),
  level_is_new: z.boolean(),
  level_saves: z.int().nonnegative(),
}).partial();

/**
 * Settings live in a cookie of their own: a move then needs no second read,
 * and `?lang=` needs no write.
 */
export const readSettings = memoize((cookie): Settings => {
  if (!cookie) return DEFAULT_SETTINGS;
  try {
    const kept = {
      ...DEFAULT_SETTINGS,
      ...cookieSchema.parse(JSON.parse(cookie)),
    };
    return kept.mines < cellCount(kept) ? kept : DEFAULT_SETTINGS;
  } catch {
    return DEFAULT_SETTINGS;
  }
});

/** The settings that differ from the defaults, if any do. */
export function settingsCookie(settings: Settings): string | undefined {
  const changed = Object.entries(settings).filter(([name, value]) =>
    !isDeepStrictEqual(value, DEFAULT_SETTINGS[name as keyof Settings])
  );
  return changed.length > 0
    ? JSON.stringify(Object.fromEntries(changed))
    : undefined;
}
