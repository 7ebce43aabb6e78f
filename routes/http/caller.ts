import { createHash, randomBytes } from "node:crypto";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import type { CookieOptions } from "hono/utils/cookie";
import { PLAYER_LIFE_DAYS } from "../../engine/accounts/player.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { Settings } from "../../views/parts/settings.ts";
import { CATALOGUES, LANGUAGES } from "../../views/words/languages.ts";
import { isTimeZone } from "../../views/words/time-zones.ts";
import { assetPath } from "./assets.ts";
import type { Caller, Ctx } from "./context.ts";
import { memoize } from "./memoize.ts";
import { readSettings, settingsCookie } from "./settings-cookie.ts";

/** The first language of an `Accept-Language` header that the game has. */
const preferredLanguage = memoize((header) => {
  const wanted = parseAccept(header).filter(({ q }) => q > 0)
    .map(({ type }) => type.toLowerCase().split("-")[0]);
  return wanted.flatMap((code) => LANGUAGES.filter((each) => each === code))
    .at(0) ?? "en";
});

const TOKEN = /^[\w-]{22}$/;

type Identity = Pick<Caller, "token" | "browser" | "player" | "former">;

function newIdentity(): Identity {
  return identityOf(randomBytes(16).toString("base64url"));
}

/** The database holds only this hash of a secret, never the secret. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

/** Who a browser is, as far as its cookie alone can tell. */
function identityOf(token: string): Identity {
  const browser = hashOf(token);
  return { token, browser, player: browser, former: undefined };
}

/** Makes the caller a new player. The cookie follows with the next page or redirect. */
export function startAfresh(c: Ctx): void {
  c.set("caller", { ...c.get("caller"), ...newIdentity() });
}

/** Makes the caller the browser whose cookie this is. The cookie follows likewise. */
export function takeIdentity(c: Ctx, token: string): void {
  c.set("caller", { ...c.get("caller"), ...identityOf(token) });
}

/** The zone that time-zone.js reports counts only while the settings have none. */
function withDeviceZone(settings: Settings, zone = ""): Settings {
  return !settings.time_zone && isTimeZone(zone)
    ? { ...settings, time_zone: zone }
    : settings;
}

export function identify(c: Ctx): Caller {
  const { assets, publicOrigin } = c.get("services");
  const { player: token = "", settings: stored = "", time_zone } = getCookie(c);
  const query = c.req.query("lang");
  const asked = LANGUAGES.find((code) => code === query);
  const kept = withDeviceZone(readSettings(stored), time_zone);
  const settings = asked ? { ...kept, lang: asked } : kept;
  const language = settings.lang === "auto"
    ? preferredLanguage(c.req.header("Accept-Language") ?? "")
    : settings.lang;
  const { url } = c.req;
  return {
    ...TOKEN.test(token) ? identityOf(token) : newIdentity(),
    isNew: !TOKEN.test(token),
    origin: publicOrigin ?? originOf(c),
    w: CATALOGUES[language],
    settings,
    path: c.req.path,
    inLanguage(code) {
      const query = new URL(url).searchParams;
      query.delete("said");
      query.set("lang", code);
      // A page that answers a post has no address of its own to go back to.
      return c.req.method === "POST" ? `/?lang=${code}` : `?${query}`;
    },
    asset: (file) => assetPath(assets, file),
  };
}

/** A request over a Unix socket has come through a proxy, which may name the scheme. */
function originOf(c: Ctx): string {
  const [scheme, , host] = c.req.url.split("/", 3);
  if (!scheme.includes("+")) return `${scheme}//${host}`;
  const isSecure = c.req.header("X-Forwarded-Proto") === "https";
  return `${isSecure ? "https" : "http"}://${host}`;
}

export function cookieOptions(c: Ctx): CookieOptions {
  return {
    httpOnly: true,
    sameSite: "Lax",
    secure: c.get("caller").origin.startsWith("https:"),
    maxAge: PLAYER_LIFE_DAYS * DAY_MS / 1000,
  };
}

export function renewCookies(c: Ctx): void {
  const { token, settings } = c.get("caller");
  const options = cookieOptions(c);
  setCookie(c, "player", token, options);
  const changed = settingsCookie(settings);
  if (changed) setCookie(c, "settings", changed, options);
  else if (getCookie(c, "settings")) deleteCookie(c, "settings");
}

/** The cookie follows with the next page or redirect. */
export function changeSettings(c: Ctx, changes: Partial<Settings>): void {
  const caller = c.get("caller");
  c.set("caller", { ...caller, settings: { ...caller.settings, ...changes } });
}

export function isFromOwnPage(c: Ctx): boolean {
  const [site, origin] = [
    c.req.header("Sec-Fetch-Site"),
    c.req.header("Origin"),
  ];
  // A text browser sends only the referrer, which counts where nothing else does.
  const from = origin ??
    (site === undefined && URL.parse(c.req.header("Referer") ?? "")?.origin);
  return site === "same-origin" || from === c.get("caller").origin;
}
