import { Hono } from "hono";
import { languageDetector } from "hono/language";
import { LANGUAGES } from "../views/words/languages.ts";
import { downloadRoutes } from "./game/download.ts";
import { moveRoutes } from "./game/moves.tsx";
import { newGameRoutes } from "./game/new-game.tsx";
import { gameRoutes } from "./game/page.tsx";
import { replayRoutes } from "./game/replay.tsx";
import { scoreRoutes } from "./game/score.tsx";
import { uploadLine } from "./http/body.ts";
import { identify } from "./http/caller.ts";
import type { Env, Services } from "./http/context.ts";
import { ownFormsOnly } from "./http/forms.ts";
import { forgetLanguageQuery } from "./http/language.ts";
import { rateLimit } from "./http/limits.ts";
import { queriesInPaths } from "./http/lynx.ts";
import { recognition } from "./http/recognition.ts";
import { notFound } from "./http/refusals.ts";
import { lengthOfHead, replyToError } from "./http/replies.tsx";
import { slowLane } from "./http/slow-work.ts";
import { dailyRoutes } from "./pages/daily.tsx";
import { deviceRoutes } from "./pages/devices.tsx";
import { healthRoutes } from "./pages/health.ts";
import { helpRoutes } from "./pages/help.tsx";
import { historyRoutes } from "./pages/history.tsx";
import { homeRoutes } from "./pages/home.tsx";
import { leaderboardRoutes } from "./pages/leaderboard.tsx";
import { learnRoutes } from "./pages/learn.tsx";
import { newRaceRoutes } from "./pages/new-race.tsx";
import { raceActionRoutes } from "./pages/race-actions.ts";
import { raceRoutes } from "./pages/race.tsx";
import { settingsRoutes } from "./pages/settings.tsx";
import { staticRoutes } from "./pages/static.ts";
import { statsRoutes } from "./pages/stats.tsx";

const HEADERS = Object.entries({
  "Cache-Control": "no-store",
  "Content-Security-Policy":
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  // Under `no-referrer` a browser posts `Origin: null`, and on an http host
  // other than localhost nothing else tells our forms from another site's.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
});

const ROUTERS = [
  moveRoutes,
  gameRoutes,
  scoreRoutes,
  downloadRoutes,
  replayRoutes,
  newGameRoutes,
  homeRoutes,
  helpRoutes,
  learnRoutes,
  statsRoutes,
  historyRoutes,
  dailyRoutes,
  newRaceRoutes,
  raceRoutes,
  raceActionRoutes,
  leaderboardRoutes,
  settingsRoutes,
  deviceRoutes,
  healthRoutes,
];

export function createApp(services: Services): Hono<Env> {
  // Not strict: a slash at the end of a path is forgiven.
  const app = new Hono<Env>({ strict: false });
  const uploads = uploadLine();
  const recordJobs = new Map<string, Promise<void>>();
  app.onError(replyToError);
  app.notFound((c) => replyToError(notFound(), c));

  app.get("*", lengthOfHead, queriesInPaths(app));
  app.use(languageDetector({
    order: ["header"],
    supportedLanguages: LANGUAGES,
    caches: false,
  }));
  app.use((c, next) => {
    for (const [name, value] of HEADERS) c.header(name, value);
    c.set("services", services);
    c.set("uploads", uploads);
    c.set("recordJobs", recordJobs);
    c.set("caller", identify(c));
    return next();
  });
  app.route("/", staticRoutes(services.assets));
  app.post("*", ownFormsOnly);
  if (services.rateLimit) app.use(rateLimit());
  app.use(slowLane(), recognition());

  app.get("*", forgetLanguageQuery);
  for (const routes of ROUTERS) app.route("/", routes);
  return app;
}
