import { createHash } from "node:crypto";
import type { Settings } from "./settings.ts";
import type { Visitor } from "./visitor.ts";

/** These change without a visit to Settings, which is no reason to reload a game. */
const SET_BY_PLAYING: readonly string[] = [
  "level",
  "width",
  "height",
  "mines",
  "no_guess",
  "level_is_new",
  "time_zone",
] satisfies (keyof Settings)[];

/** A hash of the settings and the language. An open page reloads when it changes. */
export function settingsStamp(
  { w, settings }: Pick<Visitor, "w" | "settings">,
): string {
  const saved = Object.entries(settings)
    .filter(([name]) => !SET_BY_PLAYING.includes(name));
  return createHash("sha256").update(JSON.stringify([w.tag, saved]))
    .digest("base64url").slice(0, 8);
}
