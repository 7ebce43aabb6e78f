// A User-Agent names several browsers and systems, so the first match wins.
const BROWSERS = [
  "Edg",
  "OPR",
  "Firefox",
  "FxiOS",
  "CriOS",
  "Chrome",
  "Safari",
  "Lynx",
  "w3m",
];
const SYSTEMS = [
  "iPhone",
  "iPad",
  "Android",
  "CrOS",
  "Windows",
  "Macintosh",
  "Linux",
];
const PROPER_NAMES: Record<string, string> = {
  Edg: "Edge",
  OPR: "Opera",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  CrOS: "ChromeOS",
  Macintosh: "Mac",
};

/** Enough to tell a browser from its player's others, such as "Firefox · Android". */
export function labelOf(userAgent = ""): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => names.find((name) => userAgent.includes(name)) ?? [])
    .map((name) => PROPER_NAMES[name] ?? name).join(" · ");
}
