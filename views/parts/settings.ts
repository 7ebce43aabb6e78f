import type { Options } from "../../engine/rules/game.ts";
import type { Level } from "../../engine/rules/levels.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import type { Language } from "../words/languages.ts";
import type { KEY_PRESETS, Keys } from "./keys.ts";

/** Cell sizes relative to the screen. The setting can also be a number of pixels. */
export const CELL_FITS = ["small", "medium", "large"] as const;
export const CELL_PX = { least: 16, most: 64 };
export const LONG_PRESS_MS = { least: 150, most: 600 };
export const SKINS = ["modern", "classic"] as const;
export const THEMES = ["system", "light", "dark"] as const;

/** Named as the fields of the settings form are. */
export type Settings = {
  readonly level: Level | "custom";
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly chain: boolean;
  readonly no_guess: boolean;
  readonly question_marks: boolean;
  readonly one_click_chords: boolean;
  readonly clock: boolean;
  readonly cell_size: typeof CELL_FITS[number] | number;
  readonly coordinates: boolean;
  readonly fade: boolean;
  readonly skin: typeof SKINS[number];
  readonly sound: boolean;
  readonly long_press: number;
  readonly vibrate: boolean;
  readonly tap_flags: boolean;
  readonly keys: keyof typeof KEY_PRESETS;
  /** From the fields `key_flag` and the like. */
  readonly own_keys: Partial<Keys>;
  readonly hover_keys: boolean;
  readonly theme: typeof THEMES[number];
  readonly lang: Language | "auto";
  /** An IANA name. Until it is set, dates are those of UTC. */
  readonly time_zone?: string;
  /** Not a field: a level was saved, and no game has been dealt since. */
  readonly level_is_new: boolean;
  /** Not a field: how often a level was saved. A form with a lower count is stale. */
  readonly level_saves: number;
};

/** The classic game that the settings ask for. */
export function usualOptions(
  settings: Settings,
  level = settings.level,
): Options {
  return classicOptions(level === "custom" ? settings : level, {
    chain: settings.chain,
    deal: settings.no_guess ? "no-guess" : "random",
  });
}
