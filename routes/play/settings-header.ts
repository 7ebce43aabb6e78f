import { settingsStamp } from "../../views/parts/settings-stamp.ts";
import type { Ctx } from "../http/context.ts";

/** Lets a page that was left open see that other settings have been saved. */
export function setSettingsHeader(c: Ctx): void {
  c.header("Game-Settings", settingsStamp(c.get("caller")));
}
