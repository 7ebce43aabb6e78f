import { chromium } from "playwright-core";

/** An http host that is not localhost, as on a home network. */
export const HOME_HOST = "mines.test";

const UNWANTED_FEATURES = [
  // The address bar's own pages take half the time of opening a tab.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's, so it keeps the network quiet too.
  "AimEnabled",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // Playwright's events depend on these being off.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
];

/** The whole browser, or with `mayBeShell` its headless shell where that is installed. */
export function launchChromium(
  { mayBeShell = false, backForwardCache = false } = {},
) {
  const executablePath = mayBeShell && Deno.env.get("HEADLESS_SHELL_PATH") ||
    Deno.env.get("CHROME_PATH");
  if (!executablePath) {
    throw new Error("Set CHROME_PATH, or use `deno task test`, which does.");
  }
  return chromium.launch({
    executablePath,
    ignoreDefaultArgs: backForwardCache ? ["--disable-back-forward-cache"] : [],
    args: [
      "--disable-background-networking",
      "--disable-gpu",
      `--disable-features=${UNWANTED_FEATURES}`,
      `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`,
    ],
  });
}
