import { settingsStamp } from "../../views/parts/settings-stamp.ts";
import type { Settings } from "../../views/parts/settings.ts";
import type { Ctx } from "../http/context.ts";

/** By language. Requests with the same cookie share one `Settings`, and so its hash. */
const stamps = new WeakMap<Settings, Record<string, string>>();

/** Lets a page that was left open see that other settings have been saved. */
export function setSettingsHeader(c: Ctx): void {
  const { w, settings } = c.get("caller");
  const known = stamps.get(settings) ?? {};
  stamps.set(settings, known);
  c.header("Game-Settings", known[w.tag] ??= settingsStamp({ w, settings }));
}
